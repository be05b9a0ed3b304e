import type { JSX } from 'preact';
import type { LearnerHome } from '../../../classroom/protocol.ts';
import { downloadProgress } from '../../site/download.ts';
import { progressStore } from '../../site/progress-store.ts';
import { counted } from '../../site/wording.ts';
import { classSession } from './session.ts';

/** Asks whose the work in this browser is, since it cannot be taken back out of a class. */
export function EarlierWork({ presumeOwn }: { presumeOwn: boolean }): JSX.Element | null {
  const { attempts, drafts, learner } = progressStore().progress;
  if (attempts.length + drafts.length === 0) return null;
  return (
    <fieldset key={presumeOwn} class="class-choices">
      <legend>
        This browser holds {counted(attempts.length, 'answer')} and{' '}
        {counted(drafts.length, 'draft')}
        {learner?.name && (
          <>
            , under the name <bdi>{learner.name}</bdi>
          </>
        )}
        .
      </legend>
      <label class="choice">
        <input type="radio" name="earlier" value="own" required defaultChecked={presumeOwn} />
        They are mine: bring them along
      </label>
      <label class="choice">
        <input type="radio" name="earlier" value="other" required />
        They are someone else’s: save them to a file and start afresh
      </label>
    </fieldset>
  );
}

/** Makes this browser the learner's. `earlier` is the answer to `EarlierWork`. */
export function moveIn(token: string, home: LearnerHome, earlier: string): void {
  classSession().leave();
  if (earlier === 'other') {
    downloadProgress();
    progressStore().reset();
  }
  const { name, email, studentId } = home.learner;
  progressStore().setLearner({ name, email, studentId });
  classSession().enter(token, home);
}
