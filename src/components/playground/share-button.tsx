import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../schemas/limits.ts';
import { announce } from '../site/announce.ts';
import { siteUrl } from '../site/site-url.ts';
import { playgroundHash, type Position, type Settings } from './share-link.ts';

interface ShareButtonProps {
  code: string;
  settings: Settings;
  /** Where the timeline stands, when it is open on this code. */
  position: () => Position | undefined;
}

export function ShareButton({ code, settings, position }: ShareButtonProps): JSX.Element {
  const [made, setMade] = useState<{ code: string; url?: string; message: string }>();
  const share = async (): Promise<void> => {
    let url: string | undefined;
    let message = `A link holds at most ${LIMITS.codeLength.toLocaleString('en')} characters of code.`;
    if (code.length <= LIMITS.codeLength) {
      url = siteUrl('/playground/') + playgroundHash({ code, ...settings, ...position() });
      try {
        await navigator.clipboard.writeText(url);
        message = 'Link copied.';
      } catch {
        // Plain HTTP and most frames have no clipboard.
        message = 'Copy this link.';
      }
    }
    setMade({ code, url, message });
    announce(message);
  };

  return (
    <>
      <button type="button" class="button" onClick={() => void share()}>
        Share
      </button>
      {made?.code === code && (
        <p class="playground-link row small">
          {made.message}
          {made.url && (
            <input
              class="input"
              aria-label="Link"
              readOnly
              value={made.url}
              onFocus={(event) => event.currentTarget.select()}
            />
          )}
        </p>
      )}
    </>
  );
}
