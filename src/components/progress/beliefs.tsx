import type { JSX } from 'preact';
import { recurringBeliefs } from '../../progress/mastery.ts';
import type { Attempt } from '../../schemas/index.ts';
import { InlineCode } from '../site/inline-code.tsx';
import { siteUrl } from '../site/site-url.ts';
import { counted, formatDate } from '../site/wording.ts';

export interface BeliefLink {
  claim: string;
  refutation: string;
  /** The chapter that refutes it, unless this course hides it. */
  path?: string | undefined;
}

export function Beliefs(props: {
  attempts: Attempt[];
  links: Record<string, BeliefLink>;
}): JSX.Element {
  const found = recurringBeliefs(props.attempts);
  if (found.length === 0) return <p class="notice">None so far.</p>;
  return (
    <ul class="unlearn">
      {found.map(({ belief, questions, lastAt }) => {
        const { claim = belief, refutation = '', path } = props.links[belief] ?? {};
        return (
          <li key={belief}>
            <p class="unlearn-claim">
              “<InlineCode text={claim} />”
            </p>
            <p>
              <InlineCode text={refutation} />
            </p>
            <p class="muted small">
              In {counted(questions, 'question')}, last on {formatDate(lastAt)}.{' '}
              {path && <a href={siteUrl(path)}>Read the chapter again</a>}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
