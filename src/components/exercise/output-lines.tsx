import type { JSX } from 'preact';
import type { Line } from '../../trace/index.ts';
import './output-lines.css';

interface Props {
  lines: Line[];
  /** How many are shown. Many more would hold up the page, and nobody reads them. */
  most?: number;
  /** Which lines a race can move. */
  movable?: boolean[] | undefined;
}

/** Labels are drawn by the style sheet, so that copying the output gives only what was printed. */
export function OutputLines({ lines, most = 200, movable }: Props): JSX.Element {
  if (lines.length === 0) return <p class="output-note">It prints nothing.</p>;
  return (
    <>
      <ol class="output-lines" translate={false}>
        {lines.slice(0, most).map(({ text, stream, queue }, index) => (
          <li class={stream}>
            <samp>{text}</samp>
            {movable?.[index] && <span class="badge warning" data-label="can move" />}
            {queue && stream === 'stdout' && (
              <span class="queue" data-queue={queue} data-label={queue} />
            )}
          </li>
        ))}
      </ol>
      {lines.length > most && (
        <p class="output-note">It prints {lines.length - most} more lines.</p>
      )}
    </>
  );
}
