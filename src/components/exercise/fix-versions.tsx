import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Progress } from '../../progress/merge.ts';
import { Code } from '../editor/code.tsx';
import { announce } from '../site/announce.ts';
import { progressStore } from '../site/progress-store.ts';
import { useProgress } from '../site/use-progress.ts';
import { formatTime } from '../site/wording.ts';
import type { FixBrief } from './fix-brief.ts';

type Versioned = Pick<FixBrief, 'id' | 'starter'>;

/** Every different code that was checked or drafted, on any device, newest first. */
function versionsOf({ attempts, drafts }: Progress, fix: Versioned): Map<string, string> {
  const checked = attempts.flatMap(({ exercise, answer, at, passed }) =>
    exercise === fix.id && answer.kind === 'fix'
      ? [{ code: answer.code, at, kind: passed ? 'Passed' : 'Checked' }]
      : [],
  );
  const drafted = drafts.flatMap(({ exercise, code, at }) =>
    exercise === fix.id && code !== undefined && !checked.some((known) => known.code === code)
      ? [{ code, at, kind: 'Draft' }]
      : [],
  );
  const versions = new Map([[fix.starter, 'The starter']]);
  for (const { code, at, kind } of [...checked, ...drafted].sort((a, b) => b.at - a.at)) {
    if (!versions.has(code)) versions.set(code, `${kind}, ${formatTime(at)}`);
  }
  return versions;
}

export function FixVersions({ fix }: { fix: Versioned }): JSX.Element | null {
  const progress = useProgress();
  const [chosen, setChosen] = useState(fix.starter);
  if (!progress) return null;
  const versions = versionsOf(progress, fix);
  const codes = [...versions.keys()];
  const restore = (): void => {
    progressStore().replaceCode(fix.id, chosen);
    announce('Restored. What was in the editor is now one of your earlier versions.');
  };
  return (
    <>
      <div class="row">
        <select
          class="input"
          aria-label="Version"
          value={codes.indexOf(chosen)}
          onChange={(event) => setChosen(codes[Number(event.currentTarget.value)] ?? fix.starter)}
        >
          {[...versions.values()].map((name, index) => (
            <option value={index}>{name}</option>
          ))}
        </select>
        <button type="button" class="button" onClick={restore}>
          Restore to the editor
        </button>
        <span class="muted small">What it replaces is kept in this list.</span>
      </div>
      <div class="file">
        <Code code={chosen} label="Chosen version" />
      </div>
    </>
  );
}
