import type { JSX } from 'preact';
import type { Line } from '../../trace/index.ts';
import { QueueLabel } from '../site/queue-label.tsx';
import './output-lines.css';

/** More than this would hold up the page, and nobody reads them. */
const MAX_LINES = 200;

export function OutputLines({ lines }: { lines: Line[] }): JSX.Element {
  if (lines.length === 0) return <p class="output-note">It prints nothing.</p>;
  return (
    <>
      <ol class="output-lines" translate={false}>
        {lines.slice(0, MAX_LINES).map(({ text, stream, queue }) => (
          <li class={stream}>
            <samp>{text}</samp>
            {queue && stream === 'stdout' && <QueueLabel of={queue} />}
          </li>
        ))}
      </ol>
      {lines.length > MAX_LINES && (
        <p class="output-note">It prints {lines.length - MAX_LINES} more lines.</p>
      )}
    </>
  );
}
