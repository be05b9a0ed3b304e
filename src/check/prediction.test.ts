import { afterAll, describe, expect, test } from 'vitest';
import { FIXTURE_COURSE } from '../../tests/support/course.ts';
import { findExercise } from '../course/index.ts';
import { BELIEF_NOTES } from '../explain/belief-notes.ts';
import { builtinRuntime } from '../runtimes/node/index.ts';
import { attemptSchema } from '../schemas/attempt.ts';
import { checkPrediction, toAttempt } from './index.ts';

const builtin = builtinRuntime();
afterAll(() => builtin.close());

const ticks = findExercise([FIXTURE_COURSE], 'tick-first');
const race = findExercise([FIXTURE_COURSE], 'timeout-or-immediate');
const predict = (...lines) => ({ kind: 'predict', lines }) as const;
const printing = (...texts) => ({
  builtin,
  live: {
    name: 'webcontainer',
    run: async () => ({ lines: texts.map((text) => ({ stream: 'stdout', text })), exitCode: 0 }),
  },
});

test('a wrong answer gets its diagnosis, and its attempt keeps the belief', async () => {
  const answer = predict('received', 'saved', 'validated');
  const checked = await checkPrediction(ticks, answer, { builtin });
  expect(checked.verdict).toMatchObject({ passed: false, score: 0.67 });
  expect(checked.trace.lines.map(({ queue }) => queue)).toEqual(['script', 'tick', 'microtask']);
  expect(checked.diagnosis.beliefs).toContain('promises-before-ticks');
  const occasion = { exercise: ticks.id, concepts: ticks.concepts, context: { kind: 'chapter' } };
  const attempt = toAttempt({ ...occasion, hints: 1, solutionViewed: false }, answer, checked);
  expect(attemptSchema.parse(attempt).belief).toBe(checked.diagnosis.beliefs[0]);
});

test('the verdict does not wait for the diagnosis', async () => {
  const { promise: shown, resolve } = Promise.withResolvers();
  // This diagnosis cannot begin until the verdict is out.
  const held = { ...builtin, job: (...args) => shown.then(() => builtin.job(...args)) };
  const answer = predict('received', 'saved', 'validated');
  const checked = await checkPrediction(ticks, answer, { builtin: held }, resolve);
  expect(await shown).toEqual({ ...checked, diagnosis: undefined });
  expect(checked.diagnosis.beliefs).toContain('promises-before-ticks');
});

test('a right answer that a cut-short search missed still passes', async () => {
  const [listed, missed] = (await builtin.orders(race.program)).orders;
  const partial = { program: race.program, orders: { complete: false, orders: [listed] } };
  const right = await checkPrediction(partial, predict(...missed.stdout), { builtin });
  expect(right.verdict).toMatchObject({ passed: true, guaranteed: false });
  const wrong = await checkPrediction(partial, predict('retry', 'queued', 'flush'), { builtin });
  expect(wrong.verdict.passed).toBe(false);
});

test('a missed order passes however it is indented, and with its crash', async () => {
  const source = `setTimeout(() => console.log('  retry'));
    setImmediate(() => console.log('  flush'));
    setTimeout(() => { throw new Error('gave up'); }, 200);`;
  const program = { entry: 'main.cjs', files: { 'main.cjs': source } };
  const [listed, missed] = (await builtin.orders(program)).orders;
  const partial = { program, orders: { complete: false, orders: [listed] } };
  const typed = missed.stdout.map((line) => line.trim());
  for (const lines of [typed, [...missed.stdout, 'Error: gave up']]) {
    const { verdict } = await checkPrediction(partial, predict(...lines), { builtin });
    expect(verdict.passed).toBe(true);
  }
});

test('an answer that goes on where one order met an unmodelled API gets no verdict', async () => {
  const source = `let late = false;
    setImmediate(() => { late = true; console.log('flush'); });
    setTimeout(() => {
      if (late) require('node:child_process').execSync('true');
      console.log('retry');
      setTimeout(() => console.log('done'), 100);
    });`;
  const program = { entry: 'main.cjs', files: { 'main.cjs': source } };
  const check = (...lines) => checkPrediction({ program }, predict(...lines), { builtin });
  await expect(check('flush', 'retry', 'done')).rejects.toThrow('child_process');
  expect((await check('retry', 'done', 'flush')).verdict.passed).toBe(false);
});

test('the belief that an exercise isolates comes before simpler ones that also fit', async () => {
  const source = "(async () => { await 1; console.log('a'); })(); console.log('b');";
  const program = { entry: 'main.cjs', files: { 'main.cjs': source } };
  const beliefs = async (id) =>
    (await checkPrediction({ id, program }, predict('a', 'b'), { builtin })).diagnosis.beliefs;
  expect(await beliefs('another')).toEqual(['await-holds-caller', 'await-settled-is-free']);
  expect(await beliefs(BELIEF_NOTES['await-settled-is-free'].exercise)).toEqual([
    'await-settled-is-free',
    'await-holds-caller',
  ]);
  const generated = { program, beliefs: ['await-settled-is-free'] };
  const { diagnosis } = await checkPrediction(generated, predict('a', 'b'), { builtin });
  expect(diagnosis.beliefs[0]).toBe('await-settled-is-free');
});

test('an answer that no search can decide gets no verdict', async () => {
  const orders = { complete: false, orders: (await builtin.orders(race.program)).orders };
  const unsure = { ...builtin, follow: async () => ({ complete: false }) };
  const checking = checkPrediction({ ...race, orders }, predict('flush'), { builtin: unsure });
  await expect(checking).rejects.toThrow('too many races');
});

describe('a live runtime', () => {
  test('that prints an impossible order is set aside', async () => {
    const answer = predict('received', 'validated', 'saved');
    const checked = await checkPrediction(
      ticks,
      answer,
      printing('received', 'saved', 'validated'),
    );
    expect(checked.verdict.passed).toBe(true);
    expect(await checked.live).toMatchObject({ agrees: false, comparison: null });
  });

  test('that takes the other side of a race fails nothing', async () => {
    const answer = predict('queued', 'retry', 'flush');
    const checked = await checkPrediction(race, answer, printing('queued', 'flush', 'retry'));
    expect(checked.verdict.passed).toBe(true);
    expect((await checked.live).note).toContain('yours is possible too');
  });

  test('that rejects changes nothing', async () => {
    const live = { name: 'webcontainer', run: () => Promise.reject(new Error('gone')) };
    const checked = await checkPrediction(race, predict('queued', 'retry', 'flush'), {
      builtin,
      live,
    });
    expect([checked.verdict.passed, await checked.live]).toEqual([true, null]);
  });
});
