import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { LearnerHome } from '../../../classroom/protocol.ts';
import { classClient } from '../api.ts';
import { useAction } from '../use-action.tsx';
import { useAsync } from '../../site/use-async.tsx';
import { EarlierWork, moveIn } from './earlier-work.tsx';
import { assertStorageWorks, readMembership } from './membership.ts';
import { Privacy } from './privacy.tsx';

/** A personal link. It asks first, or anyone could collect a learner's work by sending them their own. */
export function OpenLink({ token, onDone }: { token: string; onDone: () => void }): JSX.Element {
  const { value: home, error } = useAsync(
    () => classClient(token).call<LearnerHome>('GET', '/me'),
    [token],
  );
  const action = useAction();
  const known = home !== undefined && home.learner.id === readMembership()?.learner.id;
  const enter = (earlier: string): void => {
    if (home) moveIn(token, home, earlier);
    onDone();
  };
  useEffect(() => {
    if (known) enter('own');
  }, [known]);

  const confirm = action.submit((field) => {
    assertStorageWorks();
    enter(field('earlier'));
  });
  return (
    <div class="class-narrow stack">
      <h1>{home?.room.name ?? 'Your class'}</h1>
      {error && (
        <p class="notice wrong" role="alert">
          {error}
        </p>
      )}
      <form class="stack" onSubmit={confirm}>
        {home && (
          <div class="panel stack">
            <p>
              This link belongs to <strong>{home.learner.name}</strong> (
              {[home.learner.email, home.learner.studentId].filter(Boolean).join(', ')}). Carry on
              only if that is you.
            </p>
            <EarlierWork presumeOwn={false} />
            <Privacy level="h2" />
            {action.problem}
          </div>
        )}
        <div class="row">
          {home && <button class="button primary">Carry on here</button>}
          <button type="button" class="button" onClick={onDone}>
            {error ? 'Back' : 'Cancel'}
          </button>
        </div>
      </form>
    </div>
  );
}
