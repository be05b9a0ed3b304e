import { expect, test } from 'vitest';
import type { Attempt } from '../schemas/index.ts';
import { INTERVALS_MS, reviewQueue } from './review.ts';

let made = 0;
function attempt(at: number, passed: boolean, more: Partial<Attempt> = {}): Attempt {
  const id = `a${++made}`;
  return {
    id,
    at,
    exercise: id,
    concepts: ['ticks'],
    context: { kind: 'practice' },
    answer: { kind: 'predict', lines: [] },
    passed,
    score: Number(passed),
    hints: 0,
    solutionViewed: false,
    ...more,
  };
}

test('a missed concept comes back at growing intervals, and then leaves', () => {
  const attempts = [attempt(0, false)];
  const waits = [];
  for (let [review] = reviewQueue(attempts); review; [review] = reviewQueue(attempts)) {
    waits.push(review.dueAt - attempts.at(-1)!.at);
    attempts.push(attempt(review.dueAt, true));
  }
  expect(waits).toEqual(INTERVALS_MS);
  expect(waits).toEqual(waits.toSorted((a, b) => a - b));
});

test('a miss starts the ladder again', () => {
  const at = INTERVALS_MS[0];
  const queue = reviewQueue([attempt(0, false), attempt(at, true), attempt(at + 1, false)]);
  expect(queue).toMatchObject([{ passes: 0, dueAt: at + 1 + INTERVALS_MS[0] }]);
});

test('neither an early pass nor a second try at a revealed answer counts', () => {
  const missed = attempt(0, false);
  const retried = attempt(INTERVALS_MS[0], true, { exercise: missed.exercise });
  expect(reviewQueue([retried, attempt(5, true), missed])).toEqual(reviewQueue([missed]));
});

test('every concept of a missed exercise comes up for review', () => {
  const missed = attempt(0, false, { concepts: ['backpressure', 'starvation'] });
  expect(reviewQueue([missed]).map(({ concept }) => concept)).toEqual([
    'backpressure',
    'starvation',
  ]);
});

test('the placement test, which comes before the reading, queues nothing', () => {
  const context = { kind: 'placement', sitting: 's', questions: 10 } as const;
  expect(reviewQueue([attempt(0, false, { context })])).toEqual([]);
});

test('nothing is queued for a learner who has missed nothing', () => {
  expect(reviewQueue([attempt(0, true)])).toEqual([]);
});
