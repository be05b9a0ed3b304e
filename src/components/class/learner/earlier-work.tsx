import type { JSX } from 'preact';
import type { LearnerHome } from '../../../classroom/protocol.ts';
import { downloadProgress } from '../../site/download.ts';
import { progressStore } from '../../site/progress-store.ts';
import { counted } from '../../site/wording.ts';
import { classSession } from './session.ts';

/** Asks whose the work in this browser is, since it cannot be taken back out of a class. */
export function EarlierWork({ presumeOwn }: { presumeOwn: boolean }): JSX.Element | null {
  const { attempts, drafts, learner } = progressStore().progress;
  const held = [
    attempts.length > 0 && counted(attempts.length, 'answer'),
    drafts.length > 0 && counted(drafts.length, 'draft'),
  ].filter(Boolean);
  if (held.length === 0) return null;
  return (
    <fieldset key={presumeOwn} class="class-choices">
      <legend>
        This browser holds {held.join(' and ')}
        {learner?.name && (
          <>
            , under the name <bdi>{learner.name}</bdi>
          </>
        )}
        .
      </legend>
      <label class="choice">
        <input type="radio" name="earlier" value="own" required defaultChecked={presumeOwn} />
        The work is mine: bring it along
      </label>
      <label class="choice">
        <input type="radio" name="earlier" value="other" required />
        It is someone else’s: save it to a file and start afresh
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
