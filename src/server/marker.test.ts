import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { attempt } from '../../tests/support/attempts.ts';
import { ORDERS } from '../../tests/support/class-process.ts';
import { testServer } from '../../tests/support/class-server.ts';
import { puzzleId, type PuzzleSpec } from '../practice/index.ts';
import { builtinRuntime } from '../runtimes/node/index.ts';
import type { Attempt } from '../schemas/index.ts';
import type { ClassServerOptions } from './class-server.ts';
import { puzzleSource } from './puzzle-source.ts';

const predicted = (...lines: string[]) => ({ kind: 'predict', lines }) as const;
const exam = { kind: 'exam', sitting: 'one', questions: 22 } as const;

async function verdicts(attempts: Attempt[], options: Partial<ClassServerOptions> = {}) {
  const { room } = await testServer(options);
  const { client } = await room.join('Learner One');
  await client.call('POST', '/me/work', { attempts, drafts: [] });
  await expect
    .poll(async () => (await room.submissions()).some(({ gradedBy }) => gradedBy === 'pending'), {
      timeout: 60_000,
    })
    .toBe(false);
  const stored = await room.submissions();
  expect(stored).toHaveLength(attempts.length);
  return attempts.map(({ id }) => {
    const { gradedBy, attempt } = stored.find(({ attempt }) => attempt.id === id)!;
    return { gradedBy, passed: attempt.passed, score: attempt.score };
  });
}

test('a prediction gets the server’s verdict, whatever the browser claimed', async () => {
  expect(
    await verdicts([
      attempt({ answer: predicted('b', 'a') }),
      attempt({ answer: predicted('a', 'b'), passed: false, score: 0 }),
      attempt({ answer: { kind: 'fix', code: '' } }),
      attempt({ exercise: 'sum-in-pieces' }),
      attempt({ exercise: 'made-up', context: exam }),
    ]),
  ).toEqual([
    { gradedBy: 'server', passed: false, score: 0.5 },
    { gradedBy: 'server', passed: true, score: 1 },
    ...Array.from({ length: 3 }, () => ({ gradedBy: 'server', passed: false, score: 0 })),
  ]);
});

test('a site that is built again under the server brings its own keys', async () => {
  const { room, folder } = await testServer();
  const { client } = await room.join('Learner One');
  const answer = (exercise: string) =>
    client.call('POST', '/me/work', {
      attempts: [attempt({ exercise, answer: predicted('b', 'a', 'c') })],
      drafts: [],
    });
  await answer('tick-first');
  const orders = { ...ORDERS, orders: [{ ...ORDERS.orders[0], stdout: ['b', 'a', 'c'] }] };
  for (const id of ['tick-first', 'added']) {
    const file = join(folder, 'site', 'exercises', `${id}.json`);
    writeFileSync(file, JSON.stringify({ id, kind: 'predict', orders }));
    await answer(id);
    // As a build leaves it for a moment.
    writeFileSync(file, '');
    await answer(id);
  }
  expect(await room.submissions()).toMatchObject(
    [false, true, true, true, true].map((passed) => ({ gradedBy: 'server', attempt: { passed } })),
  );
});

test('a fix is stored as reported, and its code is not run', async () => {
  const code = 'globalThis.learnersCodeRan = true; for (;;);';
  expect(
    await verdicts([attempt({ exercise: 'sum-in-pieces', answer: { kind: 'fix', code } })]),
  ).toEqual([{ gradedBy: 'browser', passed: true, score: 1 }]);
  expect('learnersCodeRan' in globalThis).toBe(false);
});

test('an exam’s generated puzzle is made again and graded', async () => {
  const builtin = builtinRuntime();
  onTestFinished(() => builtin.close());
  const puzzles = puzzleSource(builtin);
  const spec: PuzzleSpec = { concept: 'ticks', difficulty: 1, seed: 7 };
  const right = (await puzzles(spec)).orders[0]!.stdout;
  const given = (lines: string[]) =>
    attempt({ exercise: puzzleId(spec), context: exam, answer: predicted(...lines) });
  expect(await verdicts([given(right), given(right.toReversed())], { puzzles })).toMatchObject([
    { gradedBy: 'server', passed: true },
    { gradedBy: 'server', passed: false },
  ]);
});

test('when the server cannot make a puzzle, the answer keeps the browser’s verdict', async () => {
  const log = vi.spyOn(console, 'error').mockReturnValue();
  onTestFinished(() => log.mockRestore());
  const puzzles = () => Promise.reject(new Error('The sandbox did not start.'));
  expect(await verdicts([attempt({ exercise: 'puzzle:ticks:1:7' })], { puzzles })).toEqual([
    { gradedBy: 'browser', passed: true, score: 1 },
  ]);
  expect(log).toHaveBeenCalledOnce();
});
