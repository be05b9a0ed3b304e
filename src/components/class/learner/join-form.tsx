import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { LearnerHome } from '../../../classroom/protocol.ts';
import { identityKeys } from '../../../gradebook/match.ts';
import { progressStore } from '../../site/progress-store.ts';
import { siteUrl } from '../../site/site-url.ts';
import { classClient } from '../api.ts';
import { IdentityFields, identityFrom } from '../identity-fields.tsx';
import { useAction } from '../use-action.tsx';
import { EarlierWork, moveIn } from './earlier-work.tsx';
import { assertStorageWorks } from './membership.ts';
import { Privacy } from './privacy.tsx';

interface Found {
  code: string;
  name: string;
}

/** First the code, unless a link carried an invitation, and then who the learner is. */
export function JoinForm({
  invitation,
  onJoined,
}: {
  invitation: string | undefined;
  onJoined: () => void;
}): JSX.Element {
  const [found, setFound] = useState<Found>();
  const action = useAction();
  const lookUp = async (code: string): Promise<void> =>
    setFound({
      code,
      ...(await classClient().call<{ name: string }>('POST', '/invitation', { code })),
    });
  useEffect(() => {
    if (invitation) action.run(() => lookUp(invitation));
  }, [invitation]);

  if (found) return <Introduction {...found} onJoined={onJoined} />;
  return (
    <div class="class-narrow stack">
      <h1>Join a class</h1>
      <p class="lede">Type the code that your instructor is showing, or scan its QR code.</p>
      <form class="panel stack" onSubmit={action.submit((field) => lookUp(field('code')))}>
        <div class="class-inline">
          <label class="field">
            Class code
            <input
              class="class-code"
              name="code"
              required
              maxLength={40}
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
            />
          </label>
          <button class="button primary" aria-disabled={action.busy}>
            Continue
          </button>
        </div>
        {action.problem}
      </form>
      <p class="muted small">
        Joined already, on another device? Open your personal link, from the Class page there, or
        ask your instructor for a new one.
      </p>
      <p class="muted small">
        Teaching? Go to your <a href={siteUrl('/class/teach/')}>classes</a>.
      </p>
    </div>
  );
}

function Introduction({ code, name, onJoined }: Found & { onJoined: () => void }): JSX.Element {
  const stored = progressStore().progress.learner;
  const [stranger, setStranger] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  // Kept, so that trying again after a lost connection does not join twice.
  const issued = useRef<string>();
  const action = useAction();
  useEffect(() => heading.current?.focus(), []);

  const join = action.submit(async (field) => {
    assertStorageWorks();
    const request = { code, learner: identityFrom(field) };
    issued.current ??= (
      await classClient().call<{ token: string }>('POST', '/join', request)
    ).token;
    const home = await classClient(issued.current).call<LearnerHome>('GET', '/me');
    moveIn(issued.current, home, field('earlier'));
    onJoined();
  });
  const compare = (form: HTMLFormElement): void => {
    const values = new FormData(form);
    const typed = identityKeys(identityFrom((field) => values.get(field) as string));
    const known = identityKeys(stored ?? {});
    setStranger(known.length > 0 && !known.some((key) => typed.includes(key)));
  };

  return (
    <div class="class-narrow stack">
      <p class="eyebrow">Join a class</p>
      <h1 ref={heading} tabIndex={-1}>
        {name}
      </h1>
      <form
        class="panel stack"
        onSubmit={join}
        onInput={({ currentTarget }) => compare(currentTarget)}
      >
        <IdentityFields learner={stored} own />
        <EarlierWork presumeOwn={!stranger} />
        <Privacy level="h2" />
        {action.problem}
        <div>
          <button class="button primary" aria-disabled={action.busy}>
            Join the class
          </button>
        </div>
      </form>
    </div>
  );
}
