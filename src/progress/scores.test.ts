import { expect, test } from 'vitest';
import { attempt } from '../../tests/support/attempts.ts';
import { MASTERED, masteryByConcept, recurringBeliefs } from './mastery.ts';
import { exerciseScores, groupScore, meetsPassMark, sittings } from './scores.ts';

const wrong = { passed: false, score: 0.5 };

test('the first attempt is scored apart from the eventual pass', () => {
  const attempts = [attempt(wrong), attempt({ hints: 1 }), attempt({ solutionViewed: true })];
  const scores = exerciseScores(attempts.toReversed());
  expect(scores.get('tick-first')).toMatchObject({
    firstScore: 0.5,
    passedAt: attempts[1].at,
    hints: 1,
    viewedSolution: false,
  });
  expect(groupScore(scores, ['tick-first', 'untried'])).toMatchObject({
    completion: 0.5,
    firstAttempt: 0.25,
  });
});

test('a first answer after the solution passes, but earns no first-attempt score or mastery', () => {
  const attempts = [attempt({ solutionViewed: true })];
  expect(exerciseScores(attempts).get('tick-first')).toMatchObject({
    passed: true,
    firstScore: 0,
    viewedSolution: true,
  });
  expect(masteryByConcept(attempts).size).toBe(0);
});

test('an exam is marked by questions wholly right, and does not complete an exercise', () => {
  const context = { kind: 'exam', sitting: 's', questions: 4 } as const;
  const attempts = ['a', 'b', 'c'].map((exercise) => attempt({ exercise, context }));
  expect(sittings(attempts, 'exam')).toMatchObject([{ finished: false }]);
  attempts.push(attempt({ exercise: 'd', context, ...wrong }));
  const [sitting] = sittings(attempts, 'exam');
  expect(sitting).toMatchObject({ finished: true, right: 3, score: 0.75 });
  expect([meetsPassMark(sitting, 75), meetsPassMark(sitting, 76)]).toEqual([true, false]);
  expect(exerciseScores(attempts).size).toBe(0);
});

test('mastery takes three different questions, and repeating one adds nothing', () => {
  const level = (...ids: string[]) =>
    masteryByConcept(ids.map((exercise) => attempt({ exercise }))).get('ticks')!.level;
  expect(level('a', 'b', 'b', 'b')).toBeLessThan(MASTERED);
  expect(level('a', 'b', 'c')).toBeGreaterThan(MASTERED);
});

test('beliefs are counted by question, commonest first', () => {
  const held = (exercise: string, belief: any) => attempt({ exercise, belief, ...wrong });
  const found = recurringBeliefs([
    held('a', 'one-small-queue'),
    held('b', 'one-small-queue'),
    ...[1, 2, 3].map(() => held('c', 'emit-deferred')),
  ]);
  expect(found).toMatchObject([
    { belief: 'one-small-queue', questions: 2 },
    { belief: 'emit-deferred', questions: 1 },
  ]);
});
