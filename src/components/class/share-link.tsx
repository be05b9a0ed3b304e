import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { QrCode } from './qr-code.tsx';

/** A link to copy or scan. */
export function ShareLink({
  label,
  url,
  note,
}: {
  label: string;
  url: string;
  note: string;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = (): void => {
    input.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- `navigator.clipboard` is withheld on plain HTTP
    if (document.execCommand('copy')) setCopied(url);
  };
  return (
    <div class="share-link">
      <QrCode text={url} label={`${label}, as a QR code`} />
      <div class="stack">
        <label class="field">
          {label}
          <input
            ref={input}
            readOnly
            value={url}
            translate={false}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
        <p class="muted small">{note}</p>
        <div class="row">
          <button type="button" class="button small" onClick={copy}>
            Copy link
          </button>
          <span class="small" role="status">
            {copied === url && 'Copied.'}
          </span>
        </div>
      </div>
    </div>
  );
}
