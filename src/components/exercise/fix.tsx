import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { progressStore } from '../site/progress-store.ts';
import { useDraft } from '../site/use-progress.ts';
import { Disclosure } from './disclosure.tsx';
import type { FixBrief } from './fix-brief.ts';
import { fixAnswerOf, FixQuestion } from './fix-question.tsx';
import type { FixResult } from './fix-verdict.tsx';
import { Frame } from './frame.tsx';
import { Help } from './help.tsx';
import { isBlank } from './is-blank.ts';
import { useWorkings } from './use-workings.ts';

export interface FixProps {
  exercise: FixBrief;
  label?: string;
  level?: 2 | 3;
  /** The starter, already highlighted. */
  children?: ComponentChildren;
}

/** A fix or an incident lab that checks and records itself. */
export function Fix({ exercise, label = 'Fix', level, children }: FixProps): JSX.Element {
  const { id, concepts } = exercise;
  const [draft, change] = useDraft(id);
  const workings = useWorkings(id);
  const [result, setResult] = useState<FixResult & { serial: number }>();
  const { module, busy, problem } = workings;

  // Every keystroke is saved as it is made, so a run that takes the tab down loses nothing.
  const run = (wantsGrade: boolean): void => {
    const { hints, solutionViewed } = draft;
    const whole = fixAnswerOf(exercise, draft);
    const graded = wantsGrade && !isBlank(whole.lines) && whole.cause !== '';
    const answer = graded ? whole : { kind: whole.kind, code: whole.code };
    workings.perform(async ({ checkFix, fetchFix, runtimes, toAttempt }) => {
      const fix = await fetchFix(id);
      const checked = await checkFix(fix, answer, runtimes());
      if (graded) {
        const about = { exercise: id, concepts, hints, solutionViewed };
        progressStore().record(
          toAttempt({ ...about, context: { kind: 'chapter' } }, answer, checked),
        );
      }
      setResult((last) => ({ fix, answer, checked, serial: (last?.serial ?? 0) + 1 }));
    });
  };

  const site = result?.checked.verdict.failures.find((failure) => failure.site)?.site;
  const unchanged = result?.answer.code === (draft.code ?? exercise.starter);
  return (
    <Frame {...exercise} label={label} level={level} workings={workings}>
      <FixQuestion
        fix={exercise}
        draft={draft}
        onChange={change}
        onSubmit={() => run(false)}
        line={unchanged && site?.file === exercise.file ? site.line : undefined}
        listing={children}
      >
        <div class="row no-print">
          <button
            type="button"
            class="button primary"
            aria-disabled={busy}
            onClick={() => run(true)}
          >
            Check
          </button>
          <button type="button" class="button" aria-disabled={busy} onClick={() => run(false)}>
            Run
          </button>
          <span class={problem ? 'problem' : 'muted small'}>
            {problem ?? (busy ? 'Running…' : 'Run tries it without grading.')}
          </span>
        </div>
      </FixQuestion>
      {result && module && <module.FixVerdictView key={result.serial} {...result} />}
      <Help
        hints={exercise.hints}
        draft={draft}
        onChange={change}
        passed={workings.standing === 'passed'}
        noun="solution"
      >
        {module && <module.FixSolutions id={id} />}
      </Help>
      <Disclosure summary="The harness that calls your code">
        {module && <module.FixFiles id={id} />}
      </Disclosure>
      <Disclosure summary="The starter and your earlier versions">
        {module && <module.FixVersions fix={exercise} />}
      </Disclosure>
    </Frame>
  );
}
