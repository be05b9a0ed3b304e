import type { JSX } from 'preact';
import { counted } from '../site/wording.ts';
import type { Printed } from './compare.ts';
import type { Tally } from './run-corpus.ts';

export function summaryOf({ runtime, node, total, checked, differences }: Tally): string {
  const matches = `${checked - differences.length} of ${counted(checked, 'program')}`;
  const rest = checked < total ? ` ${total - checked} not checked yet.` : '';
  return `${runtime} matches Node ${node} on ${matches}.${rest}`;
}

function Output(props: { label: string; printed?: Printed; other?: Printed }): JSX.Element | null {
  const { label, printed, other } = props;
  if (!printed) return null;
  const first = printed.stdout.findIndex((line, index) => line !== other?.stdout[index]);
  return (
    <figure>
      <figcaption class="eyebrow">
        {label}, exit code {printed.exitCode}
      </figcaption>
      <pre class="listing" translate={false}>
        {printed.stdout.map((line, index) =>
          index === first ? (
            <mark>
              {line}
              {'\n'}
            </mark>
          ) : (
            `${line}\n`
          ),
        )}
      </pre>
      {printed.stop && <p class="small">{printed.stop.message}</p>}
    </figure>
  );
}

export function TallyView({ tally }: { tally: Tally }): JSX.Element {
  const { runtime, node, total, checked, differences } = tally;
  return (
    <section class="panel stack" aria-label={runtime}>
      <h2>{runtime}</h2>
      <p>{summaryOf(tally)}</p>
      <div
        class={`meter ${differences.length > 0 ? 'warning' : 'right'}`}
        style={{ '--value': checked / total }}
      />
      {differences.map(({ name, source, why, real, ours }) => (
        <details key={name} class="difference">
          <summary>
            <code translate={false}>{name}</code>
          </summary>
          <div class="stack">
            <p>{why}</p>
            <div class="outputs">
              <Output label={`Node ${node}, recorded`} printed={real} other={ours} />
              <Output label="Here" printed={ours} other={real} />
            </div>
            <pre class="listing" translate={false}>
              {source}
            </pre>
          </div>
        </details>
      ))}
    </section>
  );
}
