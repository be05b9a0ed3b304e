import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { checkProgressFileSize, parseProgress } from '../../progress/file.ts';
import type { Progress } from '../../progress/merge.ts';
import type { Learner } from '../../schemas/index.ts';
import { exportProgress } from '../site/download.ts';
import { progressStore } from '../site/progress-store.ts';
import { useProgress } from '../site/use-progress.ts';
import { counted } from '../site/wording.ts';
import { LearnerFields } from './learner-fields.tsx';

interface Outcome {
  tone: 'right' | 'wrong' | 'warning';
  message: string;
  /** Held back until the learner confirms that it is theirs. */
  pending?: Progress;
}

/** The file's name for someone else, if it has one. A merge cannot be undone, so that is asked about. */
function strangerIn(theirs: Learner = {}, ours: Learner = {}): string | undefined {
  const plain = (text = ''): string => text.trim().toLowerCase();
  const field = (['studentId', 'email', 'name'] as const).find(
    (name) => plain(theirs[name]) && plain(ours[name]),
  );
  return field && plain(theirs[field]) !== plain(ours[field]) ? theirs[field] : undefined;
}

function merge(incoming: Progress): Outcome {
  const store = progressStore();
  const before = store.progress.attempts.length;
  if (store.merge(incoming) === 0) {
    return { tone: 'right', message: 'Everything in that file is here already.' };
  }
  if (store.hasUnsavedWork) {
    return { tone: 'wrong', message: 'This browser could not save all of it. Keep the file.' };
  }
  const added = counted(store.progress.attempts.length - before, 'new answer');
  return {
    tone: 'right',
    message: `Imported ${added}, and the file’s drafts. Nothing here was lost.`,
  };
}

async function importFile(file: File): Promise<Outcome> {
  checkProgressFileSize(file.size, file.name);
  const incoming = parseProgress(await file.text(), file.name);
  const stranger = strangerIn(incoming.learner, progressStore().progress.learner);
  if (stranger === undefined) return merge(incoming);
  const message = `${file.name} belongs to ${stranger}. Its answers cannot be taken out again.`;
  return { tone: 'warning', message, pending: incoming };
}

export function Transfer(): JSX.Element {
  const ready = useProgress() !== undefined;
  const [outcome, setOutcome] = useState<Outcome>();
  const pending = outcome?.pending;
  return (
    <div class="stack">
      <LearnerFields />
      <div class="row">
        <button type="button" class="button primary" disabled={!ready} onClick={exportProgress}>
          Export progress
        </button>
        <label class="button">
          Import progress
          <input
            type="file"
            class="visually-hidden"
            disabled={!ready}
            onChange={({ currentTarget }) => {
              const [file] = currentTarget.files ?? [];
              if (!file) return;
              importFile(file).then(setOutcome, (error: unknown) =>
                setOutcome({ tone: 'wrong', message: (error as Error).message }),
              );
              // So that choosing the same file again is a change.
              currentTarget.value = '';
            }}
          />
        </label>
      </div>
      <div role="status">
        {outcome && <p class={`notice ${outcome.tone}`}>{outcome.message}</p>}
      </div>
      {pending && (
        <div class="row">
          <button type="button" class="button" onClick={() => setOutcome(merge(pending))}>
            Import it anyway
          </button>
          <button type="button" class="button quiet" onClick={() => setOutcome(undefined)}>
            Cancel
          </button>
        </div>
      )}
    </div>
  );
}
