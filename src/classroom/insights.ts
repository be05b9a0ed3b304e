import { outputKey, tidyLines } from '../../graders/lines.ts';
import type { Attempt } from '../schemas/index.ts';
import type { Belief } from '../trace/index.ts';
import type { Tally } from './protocol.ts';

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

/** One learner's wrong predictions and beliefs, each once however often they repeated it. */
export interface OwnMistakes {
  answers: Map<string, Attempt>;
  beliefs: Set<Belief>;
}

/** Generated puzzles differ from learner to learner, so only their beliefs add up. */
export function mistakesOf(attempts: Attempt[], isExercise: (id: string) => boolean): OwnMistakes {
  const own: OwnMistakes = { answers: new Map(), beliefs: new Set() };
  for (const attempt of attempts) {
    const { passed, exercise, answer, belief } = attempt;
    if (passed) continue;
    if (belief) own.beliefs.add(belief);
    if (answer.kind !== 'predict' || !isExercise(exercise)) continue;
    const key = `${exercise}\n${outputKey(answer.lines)}`;
    if (belief || !own.answers.has(key)) own.answers.set(key, attempt);
  }
  return own;
}

function commonestFirst<Item extends { learners: number }>(items: Map<string, Item>): Item[] {
  return [...items.values()].sort((a, b) => b.learners - a.learners);
}

export function wrongAnswers(everyone: OwnMistakes[]): WrongAnswer[] {
  const found = new Map<string, WrongAnswer>();
  for (const { answers } of everyone) {
    for (const [key, { exercise, answer, belief }] of answers) {
      const known = found.get(key);
      if (known) {
        known.learners += 1;
        // Only some browsers will have named a belief.
        known.belief ??= belief;
      } else
        found.set(key, { exercise, lines: tidyLines(answer.lines ?? []), belief, learners: 1 });
    }
  }
  return commonestFirst(found);
}

export function heldBeliefs(everyone: OwnMistakes[]): HeldBelief[] {
  const found = new Map<string, HeldBelief>();
  for (const belief of everyone.flatMap(({ beliefs }) => [...beliefs]))
    found.set(belief, { belief, learners: (found.get(belief)?.learners ?? 0) + 1 });
  return commonestFirst(found);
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
