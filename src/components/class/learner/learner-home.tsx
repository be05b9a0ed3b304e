import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Outline } from '../../../gradebook/outline.ts';
import { counted } from '../../site/wording.ts';
import { classClient } from '../api.ts';
import { ConnectionBadge } from '../connection-badge.tsx';
import { useAsync } from '../../site/use-async.tsx';
import { Assignments } from './assignments.tsx';
import { Devices } from './devices.tsx';
import type { Membership } from './membership.ts';
import { Privacy } from './privacy.tsx';
import { classSession, type SessionState } from './session.ts';
import { Vote } from './vote.tsx';

interface Props {
  outline: Outline;
  state: SessionState;
  membership: Membership;
  invitation: string | undefined;
}

function syncSentence({ connection, waiting, refusals }: SessionState): string {
  if (connection === 'signed-out' || refusals.length > 0)
    return 'Your work is saved in this browser.';
  if (waiting && waiting.attempts > 0)
    return `${counted(waiting.attempts, 'answer')} waiting to be sent.`;
  if (connection === 'offline')
    return 'Your work is saved here, and will be sent when the class server is back.';
  return waiting
    ? 'Your class has all your answers.'
    : 'Comparing your work with the class’s copy…';
}

export function LearnerHome({ outline, state, membership, invitation }: Props): JSX.Element {
  const { learner, room } = membership;
  const heading = useRef<HTMLHeadingElement>(null);
  // The form that had the focus has just gone.
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const { value: invited } = useAsync(
    async () =>
      invitation
        ? classClient().call<{ name: string }>('POST', '/invitation', { code: invitation })
        : null,
    [invitation],
  );
  const signedOut = state.connection === 'signed-out';

  return (
    <div class="stack class-sections">
      <header class="stack class-heading">
        <h1 ref={heading} tabIndex={-1}>
          {room.name}
        </h1>
        <p class="row">
          <strong>{learner.name}</strong>
          <ConnectionBadge connection={state.connection} />
          <span class="muted" role="status">
            {syncSentence(state)}
          </span>
        </p>
        {invited && invited.name !== room.name && (
          <p class="notice warning">
            That invitation is for <strong>{invited.name}</strong>. A browser is in one class at a
            time: to join it, sign out below.
          </p>
        )}
        {signedOut && (
          <div class="notice wrong stack" role="alert">
            <p>
              Your link no longer works: it has been replaced, or your entry or the class is gone.
              Ask your instructor for a new link, and open it in this browser. Nothing here is lost.
            </p>
            <div>
              <button type="button" class="button small" onClick={() => classSession().leave()}>
                Join a class with a code instead
              </button>
            </div>
          </div>
        )}
        {state.refusals.map((reason) => (
          <p class="notice wrong">
            The class did not take some of your work. {reason} Hand in a progress file as well.
          </p>
        ))}
      </header>
      {state.round && !signedOut && (
        <Vote key={state.round.id} round={state.round} votes={state.votes} />
      )}
      <Assignments outline={outline} room={room} />
      {!signedOut && (
        <div class="class-columns">
          <Devices token={membership.token} />
          <section class="stack">
            <h2>Privacy</h2>
            <Privacy level="h3" />
          </section>
        </div>
      )}
    </div>
  );
}
