import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Outline } from '../../../gradebook/outline.ts';
import '../class.css';
import { ServerGate } from '../server-gate.tsx';
import { useFragment } from '../use-fragment.ts';
import { JoinForm } from './join-form.tsx';
import { LearnerHome } from './learner-home.tsx';
import { OpenLink } from './open-link.tsx';
import { classSession, type SessionState } from './session.ts';

export function ClassPage({ outline }: { outline: Outline }): JSX.Element {
  const [token, forgetToken] = useFragment('key');
  const [invitation, forgetInvitation] = useFragment('join');
  const [state, setState] = useState<SessionState>();
  useLayoutEffect(() => {
    const session = classSession();
    setState(session.state);
    return session.subscribe(() => setState(session.state));
  }, []);

  if (token) return <OpenLink token={token} onDone={forgetToken} />;
  // Scanning the room's code again, as learners do at every lesson, must not join them twice.
  if (state?.membership) {
    return (
      <LearnerHome
        outline={outline}
        state={state}
        membership={state.membership}
        invitation={invitation}
      />
    );
  }
  return (
    <ServerGate title="Class">
      <JoinForm invitation={invitation} onJoined={forgetInvitation} />
    </ServerGate>
  );
}
