import { expect, test, vi } from 'vitest';
import { attempt } from '../../tests/support/attempts.ts';
import { atOnce } from '../explain/slices.ts';
import { perLearner } from './per-learner.ts';
import type { Submission } from './protocol.ts';

const answers = (learner: string, length: number): [string, Submission[]] => [
  learner,
  Array.from({ length }, () => ({
    learner,
    gradedBy: 'server',
    receivedAt: 0,
    attempt: attempt(),
  })),
];

test('a class is worked through a learner at a time, and then only whoever has answered again', () => {
  const derive = vi.fn(({ length }: unknown[]) => ({ length }));
  const workOut = perLearner(derive);
  const work = new Map(['a', 'b', 'c'].map((learner) => answers(learner, 1)));
  const first = workOut(work);
  first.next();
  expect(derive).toHaveBeenCalledTimes(1);
  expect(atOnce(first).size).toBe(3);

  const results = atOnce(workOut(new Map([...work, answers('b', 2)])));
  expect([results.get('a'), results.get('b')]).toEqual([{ length: 1 }, { length: 2 }]);
  expect(derive).toHaveBeenCalledTimes(4);
});
