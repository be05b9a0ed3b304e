import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { testEngine } from '../../tests/support/engine.ts';
import type { Program } from '../trace/index.ts';
import { foldSteps } from './folding.ts';
import { chartOf, coarsen, longestSpan } from './lanes.ts';
import { stateAt } from './loop-state.ts';
import { readingRun, readRun, stepOfStdout } from './recorded-run.ts';
import { atOnce, inSlices } from './slices.ts';
import { describeLanding } from './step-sentence.ts';
import { printedAt, whyBefore } from './why-before.ts';

const record = (program: Program) => readRun(program, testEngine().run(program, { record: 'all' }));
const script = (source: string) => record({ entry: 'main.cjs', files: { 'main.cjs': source } });
const sentences = (run) => atOnce(foldSteps(run)).map((landing) => describeLanding(run, landing));
const stateAtLine = (run, line: number) => stateAt(run, run.steps[stepOfStdout(run, line)!]);

test('the state at a step has the stack, every queue and the timers by due time', () => {
  const run = script(`
    setTimeout(() => {}, 200);
    setTimeout(() => {}, 100);
    clearTimeout(setTimeout(() => {}, 50));
    setImmediate(() => {});
    process.nextTick(() => {});
    queueMicrotask(() => {});
    function inner() { console.log('here'); }
    (function outer() { inner(); })();`);
  const { stack, queues } = stateAtLine(run, 0);
  expect(stack.map(({ name }) => name)).toEqual(['inner', 'outer', '(top level)']);
  expect(queues.timer.map(({ delay }) => delay)).toEqual([100, 200]);
  expect(
    [queues.immediate, queues.tick, queues.microtask].map((queue) => queue[0].site?.line),
  ).toEqual([5, 6, 7]);
});

test('a fifth job waits for one of four pool threads', () => {
  const run = script(`
    for (let job = 0; job < 5; job++) require('crypto').pbkdf2('k', 's', 1e5, 8, 'sha256', () => {});
    console.log('sent');`);
  const { poolThreads, poolWaiting } = stateAtLine(run, 0);
  expect(poolThreads.map((task) => task?.api)).toEqual(Array(4).fill('crypto.pbkdf2'));
  expect(poolWaiting).toHaveLength(1);
});

test('a job that ends during a block waits in the poll queue', () => {
  const run = script(`
    require('fs').stat('.', () => {});
    for (const end = Date.now() + 50; Date.now() < end; );
    console.log('unblocked');`);
  const { poolThreads, queues } = stateAtLine(run, 0);
  expect(poolThreads.filter(Boolean)).toEqual([]);
  expect(queues.poll.map(({ api }) => api)).toEqual(['fs.stat']);
});

test('promise jobs with none of the learner’s code are steps', () => {
  const run = script('Promise.resolve().then(() => Promise.resolve()).then(() => {});');
  expect(sentences(run).filter((text) => text.includes('None of your code is in it'))).toHaveLength(
    2,
  );
});

test('a job that calls the learner’s own then is not said to run none of their code', () => {
  const run = script('Promise.resolve({\n  then() {\n    console.log(1);\n  },\n});');
  expect(sentences(run).join(' ')).toMatch(/subscribes to another promise is first.*prints “1”/);
});

test('a connection that fails is not said to deliver a connect event', () => {
  const run = script("require('net').connect('absent.sock').on('error', () => {});");
  expect(sentences(run)).toContain(
    'The pending phase delivers the outcome of a socket’s attempt to connect.',
  );
});

test('a refreshed timer is not said to be cancelled', () => {
  const run = script('const timer = setTimeout(() => {}, 50);\ntimer.refresh();');
  expect(sentences(run)).toContain('Line 2 restarts the 50 ms timer from line 1.');
});

test('after a callee is suspended, its caller is back on its own line', () => {
  const run = script(
    'async function* items() {\n  yield 1;\n}\n(async function main() {\n  for await (const item of items());\n})();',
  );
  expect(sentences(run)).toEqual(
    expect.arrayContaining([
      expect.stringContaining('`main` is suspended on line 5'),
      expect.stringContaining('after the `yield` on line 2'),
    ]),
  );
});

test('a long recording is read in slices, however slow the device', async () => {
  const run = script('let left = 5000;\n(function next() { if (--left) setImmediate(next); })();');
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 20));
  const pauses = vi.spyOn(MessagePort.prototype, 'postMessage');
  const sliced = await inSlices(readingRun(run.program, run.trace));
  const paused = pauses.mock.calls.length;
  for (const spy of [clock, pauses]) spy.mockRestore();
  expect(paused).toBeGreaterThan(run.events.length / 1000);
  expect(sliced.steps.map(({ position }) => position)).toEqual(
    run.steps.map(({ position }) => position),
  );
});

describe('folding', () => {
  test('counts the rounds that it hides', () => {
    const run = script(
      'let left = 1000;\n(function next() {\n  if (--left) process.nextTick(next);\n})();',
    );
    const landings = atOnce(foldSteps(run));
    expect(landings.length).toBeLessThan(30);
    const hidden = landings.reduce(
      (sum, { repeats }) => sum + (repeats ? repeats.length * repeats.times - 1 : 0),
      0,
    );
    expect(landings.length + hidden).toBe(run.steps.length);
  });

  test('folds a loop inside a loop', () => {
    const run = script(`for (let i = 0; i < 30; i++) {
      console.log('row');
      for (let j = 0; j < 200; j++)
        console.log(j);
    }`);
    expect(atOnce(foldSteps(run)).length).toBeLessThan(60);
  });

  test('does not claim to have counted a hot loop', () => {
    const run = script(
      'let sum = 0;\nfor (let i = 0; i < 1e6; i++) {\n  sum += i;\n  sum %= 7;\n}',
    );
    expect(sentences(run).find((text) => text.includes('repeat'))).toContain('at least');
  });
});

test('the time chart joins a callback with its drain, and says who waited', () => {
  const run = script(`
    setTimeout(() => {}, 20);
    const spin = (ms) => { for (const end = Date.now() + ms; Date.now() < end; ); };
    queueMicrotask(() => spin(100));
    spin(100);`);
  const chart = chartOf(run);
  const { from, to } = longestSpan(chart)!;
  expect(to - from).toBeCloseTo(200, -1);
  expect(chart.waits.map(({ lateMs }) => Math.round(lateMs / 10))).toEqual([18]);
});

test('a lane of many short spans is drawn with few bars', () => {
  const run = script('let left = 3000; (function next() { if (--left) setImmediate(next); })();');
  const { lanes, endAt } = chartOf(run);
  expect(coarsen(lanes[0].spans, endAt / 100).length).toBeLessThanOrEqual(200);
});

describe('on the conformance programs', () => {
  const folder = new URL('../../tests/conformance/cases/', import.meta.url);
  test.each(readdirSync(folder))(
    '%s reads as whole sentences, and ends with nothing lost',
    (entry) => {
      const run = record({
        entry,
        files: { [entry]: readFileSync(new URL(entry, folder), 'utf8') },
      });
      const printed = run.stdoutLines.map((_, line) => printedAt(run, line)!);
      const reasons = printed.slice(1).map((line, index) => whyBefore(run, printed[index], line));
      for (const text of [...sentences(run), ...reasons]) {
        expect(text).toMatch(/^[A-Z`“].*\.$/s);
        expect(text.replace(/“[^”]*”/g, 'line')).not.toMatch(/undefined|NaN|Infinity|∞|``| {2}/);
      }
      const last = run.steps.at(-1)!;
      expect(last.event.type).toBe('exit');
      expect(last.printed).toBe(run.trace.lines.length);
    },
  );
});
