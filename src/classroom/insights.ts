import { outputKey, tidyLines } from '../../graders/lines.ts';
import type { Belief } from '../trace/index.ts';
import type { Submission, Tally } from './protocol.ts';

export interface WrongAnswer {
  exercise: string;
  lines: string[];
  /** How many different learners gave it. */
  learners: number;
  belief: Belief | undefined;
}

export interface HeldBelief {
  belief: Belief;
  learners: number;
}

function commonest<Item>(
  groups: Map<string, Submission[]>,
  describe: (first: Submission) => Item,
): (Item & { learners: number })[] {
  return [...groups.values()]
    .flatMap((group) => {
      const learners = new Set(group.map(({ learner }) => learner)).size;
      // Only some browsers will have named a belief.
      const first = group.find(({ attempt }) => attempt.belief) ?? group[0];
      return first ? [{ ...describe(first), learners }] : [];
    })
    .sort((a, b) => b.learners - a.learners);
}

/** Each wrong prediction, counted once for each learner who gave it, the commonest first. */
export function wrongAnswers(submissions: Submission[]): WrongAnswer[] {
  const wrong = submissions.filter(
    ({ attempt }) => !attempt.passed && attempt.answer.kind === 'predict',
  );
  const groups = Map.groupBy(
    wrong,
    ({ attempt }) => `${attempt.exercise}\n${outputKey(attempt.answer.lines ?? [])}`,
  );
  return commonest(groups, ({ attempt: { exercise, answer, belief } }) => ({
    exercise,
    lines: tidyLines(answer.lines ?? []),
    belief,
  }));
}

export function heldBeliefs(submissions: Submission[]): HeldBelief[] {
  const diagnosed = submissions.filter(({ attempt }) => attempt.belief);
  const groups = Map.groupBy(diagnosed, ({ attempt }) => attempt.belief ?? '');
  return commonest(groups, ({ attempt }) => ({ belief: attempt.belief as Belief }));
}

export interface VoteGroup {
  /** `other` holds the wrong answers that no single belief explains. */
  key: 'right' | Belief | 'other';
  votes: [number, number];
  answers: Tally[];
}

export function sumVotes(tallies: Tally[]): [number, number] {
  return tallies.reduce<[number, number]>(
    ([a, b], { votes }) => [a + votes[0], b + votes[1]],
    [0, 0],
  );
}

/** A round's answers by belief: the right ones, then each belief by size, then the rest. */
export function groupVotes(
  tallies: Tally[],
  beliefOf: (tally: Tally) => Belief | undefined,
): VoteGroup[] {
  const groups = Map.groupBy(tallies, (tally): VoteGroup['key'] =>
    tally.right ? 'right' : (beliefOf(tally) ?? 'other'),
  );
  if (!groups.has('right')) groups.set('right', []);
  const rank = ({ key, votes }: VoteGroup): number =>
    key === 'right' ? Infinity : key === 'other' ? -1 : votes[0] + votes[1];
  return [...groups]
    .map(([key, answers]) => ({ key, answers, votes: sumVotes(answers) }))
    .sort((a, b) => rank(b) - rank(a));
}
