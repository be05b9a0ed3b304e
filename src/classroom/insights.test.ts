import { expect, test } from 'vitest';
import { attempt } from '../../tests/support/attempts.ts';
import type { Belief } from '../trace/index.ts';
import { groupVotes, heldBeliefs, mistakesOf, wrongAnswers } from './insights.ts';
import type { Tally } from './protocol.ts';

const wrong = (lines: string[], belief?: Belief) =>
  attempt({ passed: false, answer: { kind: 'predict', lines }, ...(belief && { belief }) });

test('a wrong answer or belief counts once for each learner, however often they repeat it', () => {
  const given = [
    Array.from({ length: 5 }, () => wrong(['b'], 'emit-deferred')),
    [wrong(['b ', 'a']), attempt()],
    [wrong(['b', 'a'], 'one-small-queue'), { ...wrong(['c']), exercise: 'generated' }],
    [wrong(['b', 'a'], 'one-small-queue')],
  ].map((own) => mistakesOf(own, (id) => id === 'tick-first'));
  expect(wrongAnswers(given)).toEqual([
    { exercise: 'tick-first', lines: ['b', 'a'], learners: 3, belief: 'one-small-queue' },
    { exercise: 'tick-first', lines: ['b'], learners: 1, belief: 'emit-deferred' },
  ]);
  expect(heldBeliefs(given)).toEqual([
    { belief: 'one-small-queue', learners: 2 },
    { belief: 'emit-deferred', learners: 1 },
  ]);
});

test('votes are grouped with the right answer first, even when nobody gave it', () => {
  const tally = (line: string, votes: Tally['votes']): Tally => ({
    lines: [line],
    right: false,
    votes,
  });
  const groups = groupVotes(
    [tally('x', [9, 9]), tally('p', [2, 1]), tally('q', [1, 0])],
    ({ lines }) => (lines[0] === 'x' ? undefined : 'emit-deferred'),
  );
  expect(groups.map(({ key, votes }) => [key, votes])).toEqual([
    ['right', [0, 0]],
    ['emit-deferred', [3, 1]],
    ['other', [9, 9]],
  ]);
});
