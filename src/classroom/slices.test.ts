import { expect, onTestFinished, test, vi } from 'vitest';
import { attempt } from '../../tests/support/attempts.ts';
import type { Submission } from './protocol.ts';
import { collectInSlices, perLearner } from './slices.ts';

/** Gives a function that takes 4 ms of a clock that nothing else moves. */
function slowStep(): () => void {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  return () => void (now += 4);
}

const answers = (learner: string, length: number): [string, Submission[]] => [
  learner,
  Array.from({ length }, () => ({
    learner,
    gradedBy: 'server',
    receivedAt: 0,
    attempt: attempt(),
  })),
];

test('a class is worked through in slices, and then only whoever has answered again', () => {
  const step = slowStep();
  const derive = vi.fn(({ length }: unknown[]) => (step(), { length }));
  const slice = perLearner(derive);
  const work = new Map(['a', 'b', 'c', 'd'].map((learner) => answers(learner, 1)));
  expect(slice(work)).toBeUndefined();
  expect(derive).toHaveBeenCalledTimes(3);
  expect(slice(work)?.size).toBe(4);

  const results = slice(new Map([...work, answers('b', 2)]));
  expect([results?.get('a'), results?.get('b')]).toEqual([{ length: 1 }, { length: 2 }]);
  expect(derive).toHaveBeenCalledTimes(5);
});

test('a timer runs while a slow source is collected', async () => {
  const step = slowStep();
  let fired = false;
  setTimeout(() => (fired = true));
  const source = [1, 2, 3, 4].values().map(() => (step(), fired));
  expect(await collectInSlices(source)).toEqual([false, false, false, true]);
});
