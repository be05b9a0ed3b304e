import type { JSX } from 'preact';
import { groupVotes, sumVotes, type VoteGroup } from '../../../classroom/insights.ts';
import type { Question, Tally } from '../../../classroom/protocol.ts';
import { BELIEF_NOTES, ownBeliefFirst } from '../../../explain/belief-notes.ts';
import { parseDiagnosis } from '../../../explain/replies.ts';
import { marks } from '../../../gradebook/marks.ts';
import { pageRuntimes } from '../../../runtimes/page.ts';
import type { Belief } from '../../../trace/index.ts';
import { fetchFix } from '../../exercise/fetch-exercise.ts';
import { InlineCode } from '../../site/inline-code.tsx';
import { counted } from '../../site/wording.ts';
import { FixTimeView } from '../../timeline/fix-time-view.tsx';
import { Timeline } from '../../timeline/timeline.tsx';
import { Lines, Listings } from '../listings.tsx';
import { Awaiting, useAsync } from '../../site/use-async.tsx';

/** A room can type anything, and only the question's own lines are fit for a projector. */
function usesOwnLines({ lines }: Tally, { choices, orders }: Question): boolean {
  const own = new Set(
    [...choices, ...orders.orders.flatMap(({ stdout }) => stdout)].map((line) => line.trim()),
  );
  return lines.every((line) => own.has(line.trim()));
}

async function diagnose(
  question: Question,
  tallies: Tally[],
): Promise<Map<string, Belief | undefined>> {
  const { subject: program, orders } = question;
  const beliefs = new Map<string, Belief | undefined>();
  // Beliefs are about the order of a whole program's lines, which a fix's milestones are not.
  for (const { lines, right } of typeof program === 'string' ? [] : tallies) {
    if (right) continue;
    const diagnosis = await pageRuntimes().builtin.job(
      'diagnose',
      { program, prediction: lines, orders },
      parseDiagnosis,
    );
    beliefs.set(lines.join('\n'), ownBeliefFirst(diagnosis.beliefs, question.exercise)[0]);
  }
  return beliefs;
}

/** Both votes side by side, grouped by the belief that would produce each answer. */
export function Distributions({
  question,
  tallies,
}: {
  question: Question;
  tallies: Tally[];
}): JSX.Element {
  const { value: beliefs, error } = useAsync(() => diagnose(question, tallies), [tallies]);
  if (!beliefs && !error) return <p class="muted">Working out the beliefs behind the votes…</p>;
  const totals = sumVotes(tallies);
  const groups = groupVotes(tallies, ({ lines }) => beliefs?.get(lines.join('\n')));
  return (
    <div class="stack">
      <ul class="presenter-groups" aria-label="The votes">
        {groups.map((group) => (
          <Group key={group.key} group={group} totals={totals} question={question} />
        ))}
      </ul>
      {error && (
        <p class="notice warning">The wrong answers could not be grouped by belief. {error}</p>
      )}
    </div>
  );
}

function Group({
  group,
  totals,
  question,
}: {
  group: VoteGroup;
  totals: [number, number];
  question: Question;
}): JSX.Element {
  const { key, votes, answers } = group;
  const { orders } = question.orders;
  const lines =
    key === 'right'
      ? orders[0]?.stdout
      : answers.find((answer) => usesOwnLines(answer, question))?.lines;
  return (
    <li data-right={key === 'right'}>
      <div>
        <h2>
          {key === 'right' ? (
            'Right'
          ) : key === 'other' ? (
            'Other answers'
          ) : (
            <>
              “<InlineCode text={BELIEF_NOTES[key].claim} />”
            </>
          )}
        </h2>
        {lines && <Lines lines={lines} />}
        {key === 'right' && orders.length > 1 && (
          <p class="muted small">It is a race: any of {orders.length} orders is right.</p>
        )}
        {key !== 'right' && lines && answers.length > 1 && (
          <p class="muted small">And {counted(answers.length - 1, 'other order')}.</p>
        )}
      </div>
      <dl>
        {['First', 'Second'].map((name, ballot) => {
          const [count = 0, total = 0] = [votes[ballot], totals[ballot]];
          return (
            total > 0 && (
              <div>
                <dt>{name} vote</dt>
                <dd>
                  <strong>{marks(count / total)}%</strong> ({count})
                  <span
                    class={key === 'right' ? 'meter right' : 'meter'}
                    style={{ '--value': count / total }}
                  />
                </dd>
              </div>
            )
          );
        })}
      </dl>
    </li>
  );
}

export function Steps({ question: { subject, orders } }: { question: Question }): JSX.Element {
  if (typeof subject === 'string') return <Repair id={subject} />;
  return <Timeline program={subject} schedule={orders.orders[0]?.schedule} />;
}

function Repair({ id }: { id: string }): JSX.Element {
  const { value: fix, error } = useAsync(() => fetchFix(id), [id]);
  if (!fix) return <Awaiting error={error} doing="Loading" />;
  const code = fix.solutions[0]?.code ?? fix.starter;
  return (
    <>
      <FixTimeView fix={fix} code={code} name="a repair" />
      <Listings listings={[{ name: `${fix.file}, repaired`, code }]} />
    </>
  );
}
