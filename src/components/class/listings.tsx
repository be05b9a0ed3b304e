import type { JSX } from 'preact';
import type { Asked } from '../../classroom/protocol.ts';
import { Code } from '../editor/code.tsx';

export function Listings({ listings }: Pick<Asked, 'listings'>): JSX.Element {
  return (
    <div class="stack">
      {listings.map(({ name, code }) => (
        <div key={name} class="file">
          <div class="file-bar">
            <span class="file-name" translate={false}>
              {name}
            </span>
          </div>
          <Code code={code} label={name} />
        </div>
      ))}
    </div>
  );
}

/** Lines of output, as someone predicted them or as they print. */
export function Lines({ lines }: { lines: string[] }): JSX.Element {
  if (lines.length === 0) return <p class="muted small">No lines</p>;
  return (
    <ol class="class-lines" translate={false}>
      {lines.slice(0, 60).map((line) => (
        <li>
          <samp>{line}</samp>
        </li>
      ))}
      {lines.length > 60 && <li>…</li>}
    </ol>
  );
}
