import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { learnerLink } from '../../../classroom/links.ts';
import { downloadProgress } from '../../site/download.ts';
import { progressStore } from '../../site/progress-store.ts';
import { siteUrl } from '../../site/site-url.ts';
import { Confirm } from '../confirm.tsx';
import { ShareLink } from '../share-link.tsx';
import { classSession } from './session.ts';

export function Devices({ token }: { token: string }): JSX.Element {
  const [shown, setShown] = useState(false);
  const [erase, setErase] = useState(false);

  async function signOut(): Promise<void> {
    const session = classSession();
    await session.flush(true);
    const { waiting, refusals } = session.state;
    const sent = waiting !== undefined && waiting.attempts + waiting.drafts + refusals.length === 0;
    if (erase && !sent) downloadProgress();
    session.leave();
    if (erase) progressStore().reset();
  }

  return (
    <section class="stack">
      <h2>Your devices</h2>
      <p>
        Your personal link lets you carry on from a phone or another computer. Work from another
        copy of the course can be <a href={siteUrl('/progress/')}>imported as a file</a>.
      </p>
      <div>
        <button type="button" class="button" aria-expanded={shown} onClick={() => setShown(!shown)}>
          {shown ? 'Hide my link' : 'Show my link'}
        </button>
      </div>
      {shown && (
        <ShareLink
          label="Your personal link"
          url={learnerLink(siteUrl('/'), token)}
          note="Whoever has it can read and add to your work. Keep it to yourself."
        />
      )}
      <Confirm label="Sign out of this browser" confirm="Sign out" onConfirm={signOut}>
        <p>
          The class keeps your work. To come back you need your personal link, or a new one from
          your instructor.
        </p>
        <label class="choice">
          <input type="checkbox" checked={erase} onChange={() => setErase(!erase)} />
          This computer is shared: erase my work from it. Anything not yet sent is saved as a file.
        </label>
      </Confirm>
    </section>
  );
}
