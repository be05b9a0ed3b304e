import type { JSX } from 'preact';
import type { Asked } from '../../classroom/protocol.ts';
import { Code } from '../editor/code.tsx';
import { NamedListing } from '../exercise/named-listing.tsx';

/** A harness runs to a hundred lines, which would push the vote off a phone's screen. */
const FOLDED_FROM = 25;

/** The first file, and then the others, of which the long ones are folded. */
export function Listings({ listings }: Pick<Asked, 'listings'>): JSX.Element {
  return (
    <div class="stack">
      {listings.map(({ name, code, facts }, index) =>
        index > 0 && code.split('\n').length > FOLDED_FROM ? (
          <details key={name}>
            <summary class="file-name small" translate={false}>
              {name}
            </summary>
            <Code code={code} label={name} />
          </details>
        ) : (
          <NamedListing key={name} name={name} code={code} facts={facts} />
        ),
      )}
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
