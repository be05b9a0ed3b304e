import type { JSX } from 'preact';
import type { Learner } from '../../schemas/index.ts';
import { progressStore } from '../site/progress-store.ts';
import { useProgress } from '../site/use-progress.ts';

const FIELDS: [keyof Learner, string, string][] = [
  ['name', 'Name', 'name'],
  ['email', 'Email', 'email'],
  ['studentId', 'Student id', 'off'],
];

/** Who the exported file and the report belong to. */
export function LearnerFields(): JSX.Element {
  const progress = useProgress();
  const learner = progress?.learner ?? {};
  return (
    <div class="learner-fields no-print">
      {FIELDS.map(([field, label, autocomplete]) => (
        <label class="field">
          {label}
          <input
            value={learner[field] ?? ''}
            maxLength={200}
            autocomplete={autocomplete}
            inputMode={field === 'email' ? 'email' : 'text'}
            disabled={!progress}
            onInput={({ currentTarget }) =>
              progressStore().setLearner({ ...learner, [field]: currentTarget.value || undefined })
            }
          />
        </label>
      ))}
    </div>
  );
}
