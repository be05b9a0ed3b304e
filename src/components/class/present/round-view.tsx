import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ballotOf, type StaffRound, type Stage } from '../../../classroom/protocol.ts';
import { announce } from '../../site/announce.ts';
import { InlineCode } from '../../site/inline-code.tsx';
import { Awaiting } from '../../site/use-async.tsx';
import { useModule } from '../../site/use-module.ts';
import { Listings } from '../listings.tsx';
import type { Desk } from '../staff/use-class.ts';
import { STAGE_WORDS } from '../stages.ts';
import { useAction } from '../use-action.tsx';

const NEXT: Partial<Record<Stage, [Stage, string]>> = {
  vote: ['discuss', 'Close the vote and discuss'],
  discuss: ['revote', 'Vote again'],
  revote: ['reveal', 'Reveal the answer'],
};
/** More lines than can be read from the back of a room in one column. */
const LONG_PROGRAM = 30;
const SHOWN_STAGES = ['vote', 'discuss', 'revote', 'reveal'] as const;

export function RoundView({ desk, round }: { desk: Desk; round: StaffRound }): JSX.Element {
  const { question, stage, tallies } = round;
  const [stepping, setStepping] = useState(false);
  const [reveal, error] = useModule(() => import('./reveal.tsx'));
  const action = useAction();
  const move = (to: Stage): void =>
    action.run(() => desk.call('PATCH', '/round', { round: round.id, stage: to }));
  const [next, nextLabel] = NEXT[stage] ?? [];
  const lines = question.listings[0]?.code.trimEnd().split('\n').length ?? 1;
  const long = lines > LONG_PROGRAM;
  const advance = ({ detail }: MouseEvent): void => {
    // A round cannot go back, and a double click would pass two stages.
    if (detail > 1) return;
    if (next) move(next);
    else setStepping(!stepping);
  };
  useEffect(() => announce(`${STAGE_WORDS[stage].name}.`), [stage]);
  useEffect(() => {
    scrollTo(0, 0);
  }, [stage, stepping]);

  return (
    <>
      <div class="class-bar">
        <h1>{question.title}</h1>
        <ol class="presenter-stages" aria-label="Stages">
          {SHOWN_STAGES.map((shown) => (
            <li aria-current={shown === stage && 'step'}>{STAGE_WORDS[shown].name}</li>
          ))}
        </ol>
      </div>
      {stepping && reveal ? (
        <reveal.Steps question={question} />
      ) : (
        <div
          class="presenter-bench"
          data-long={long}
          style={{ '--lines': long ? lines / 2 + 1 : lines }}
        >
          <Listings listings={question.listings} />
          {!tallies ? (
            <Voting desk={desk} round={round} />
          ) : reveal ? (
            <reveal.Distributions question={question} tallies={tallies} />
          ) : (
            <Awaiting error={error} doing="Loading" />
          )}
        </div>
      )}
      <div class="row presenter-controls">
        <button type="button" class="button primary" onClick={advance}>
          {nextLabel ?? (stepping ? 'Back to the votes' : 'Step through the timeline')}
        </button>
        {next && next !== 'reveal' && (
          <button type="button" class="button" onClick={() => move('reveal')}>
            Skip to the answer
          </button>
        )}
        {action.problem}
        <button type="button" class="button quiet presenter-end" onClick={() => move('ended')}>
          End the round
        </button>
      </div>
    </>
  );
}

function Voting({
  desk: { pulse },
  round: { id, stage, question },
}: {
  desk: Desk;
  round: StaffRound;
}): JSX.Element {
  const ballot = ballotOf(stage);
  const votes = (pulse?.round?.id === id && pulse.round.votes[(ballot ?? 1) - 1]) || 0;
  const present = Math.max(pulse?.online ?? 0, votes);
  return (
    <div class="stack">
      <p class="presenter-prompt">
        <InlineCode text={question.prompt} />
      </p>
      <strong>{STAGE_WORDS[stage].instruction}</strong>
      <ul class="presenter-choices" aria-label="Lines to choose from" translate={false}>
        {question.choices.map((line) => (
          <li>
            <samp>{line}</samp>
          </li>
        ))}
      </ul>
      <p class="presenter-count">
        <strong>{votes}</strong> {ballot ? `of ${present} have voted` : 'voted the first time'}
      </p>
      {ballot && <span class="meter" style={{ '--value': votes / (present || 1) }} />}
    </div>
  );
}
