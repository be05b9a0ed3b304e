import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { tidyLines } from '../../../../graders/lines.ts';
import { gradePrediction } from '../../../../graders/prediction.ts';
import { Unreachable } from '../../../classroom/client.ts';
import { ballotOf, type CastVote, type LearnerRound } from '../../../classroom/protocol.ts';
import { marks } from '../../../gradebook/marks.ts';
import { ComparisonView } from '../../exercise/comparison-view.tsx';
import { LinePicker } from '../../exercise/line-picker.tsx';
import { announce } from '../../site/announce.ts';
import { InlineCode } from '../../site/inline-code.tsx';
import { Lines, Listings } from '../listings.tsx';
import { STAGE_WORDS } from '../stages.ts';
import { classSession } from './session.ts';

const RETRY_MS = 1_500;

export function Vote({ round, votes }: { round: LearnerRound; votes: CastVote[] }): JSX.Element {
  const own = votes.filter((vote) => vote.round === round.id).sort((a, b) => a.ballot - b.ballot);
  const ballot = ballotOf(round.stage);
  const { name, instruction } = STAGE_WORDS[round.stage];
  useEffect(() => announce(`Live round: ${name}. ${instruction}`), [round.stage]);
  return (
    <section class="panel stack class-round" aria-label="Live round">
      <div>
        <p class="eyebrow">Live round · {name}</p>
        <h2>{round.title}</h2>
      </div>
      <p>
        <InlineCode text={round.prompt} />
      </p>
      <p class="muted">{instruction}</p>
      <div class="class-bench">
        <Listings listings={round.listings} />
        {round.result ? (
          <Result result={round.result} last={own.at(-1)} />
        ) : ballot ? (
          <Ballot key={ballot} round={round} ballot={ballot} own={own} />
        ) : (
          <div class="stack">
            <p class="eyebrow">{own[0] ? 'Your first vote' : 'You did not vote'}</p>
            {own[0] && <Lines lines={own[0].lines} />}
          </div>
        )}
      </div>
    </section>
  );
}

function Ballot({
  round,
  ballot,
  own,
}: {
  round: LearnerRound;
  ballot: CastVote['ballot'];
  own: CastVote[];
}): JSX.Element {
  const [edited, setEdited] = useState<string[]>();
  const [sending, setSending] = useState<CastVote>();
  const [problem, setProblem] = useState('');
  const lines = edited ?? own.at(-1)?.lines ?? [];
  const cast = own.find((vote) => vote.ballot === ballot);
  const counted = cast?.lines.join('\n') === tidyLines(lines).join('\n');

  useEffect(() => {
    if (!sending) return;
    let retry: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    classSession()
      .vote(sending)
      .then(
        () => setProblem(''),
        (error: unknown) => {
          if (!wanted) return;
          const offline = error instanceof Unreachable;
          setProblem(
            offline ? 'Your vote has not arrived yet. Trying again…' : (error as Error).message,
          );
          if (offline) retry = setTimeout(() => setSending({ ...sending }), RETRY_MS);
        },
      );
    return () => {
      wanted = false;
      clearTimeout(retry);
    };
  }, [sending]);

  return (
    <div class="stack">
      <LinePicker choices={round.choices} value={lines} onChange={setEdited} label="Your vote" />
      <div class="row">
        <button
          type="button"
          class="button primary"
          onClick={() => setSending({ round: round.id, ballot, lines: tidyLines(lines) })}
        >
          {cast ? 'Change my vote' : 'Vote'}
        </button>
        <span class="small" role="status">
          {problem || (counted ? 'Your vote is in.' : cast && 'This change is not sent yet.')}
        </span>
      </div>
    </div>
  );
}

function Result({
  result,
  last,
}: {
  result: NonNullable<LearnerRound['result']>;
  last: CastVote | undefined;
}): JSX.Element {
  const verdict = last && gradePrediction(result.orders, { kind: 'predict', lines: last.lines });
  const shares = result.votes.flatMap((votes, index) =>
    votes > 0
      ? [
          `${marks((result.right[index] ?? 0) / votes)}% in the ${index === 0 ? 'first' : 'second'} vote`,
        ]
      : [],
  );
  return (
    <div class="stack">
      {verdict ? (
        <>
          <p class={verdict.passed ? 'notice right' : 'notice wrong'}>
            {verdict.passed ? 'Your vote was right.' : 'Your vote was not right.'}
          </p>
          <ComparisonView comparison={verdict.comparison} />
        </>
      ) : (
        <>
          <p class="eyebrow">It prints</p>
          <Lines lines={result.orders.orders[0]?.stdout ?? []} />
        </>
      )}
      {shares.length > 0 && (
        <p class="muted small">Right answers in the room: {shares.join(', ')}.</p>
      )}
    </div>
  );
}
