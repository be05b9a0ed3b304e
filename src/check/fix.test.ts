import { afterAll, describe, expect, test, vi } from 'vitest';
import { FIXTURE_COURSE } from '../../tests/support/course.ts';
import { findExercise } from '../course/index.ts';
import { builtinRuntime, localNode } from '../runtimes/node/index.ts';
import { checkFix, measureFix, measureFixForReal } from './index.ts';

const builtin = builtinRuntime();
const node = localNode({ measureBlocks: false });
afterAll(() => builtin.close());

const pieces = findExercise([FIXTURE_COURSE], 'sum-in-pieces');
const lab = findExercise([FIXTURE_COURSE], 'slow-sign-in');
const solution = pieces.solutions[0].code;
const REPAIRED = ['order received', 'health check answered', 'order priced'];

const fix = (code, more = {}) => ({ kind: 'fix', code, ...more }) as const;
const SUM = 'const sum = (list) => list.reduce((a, b) => a + b) * 3;';
const total = (body) => `${SUM}\nexports.total = async (list) => { ${body} };`;
const check = async (...args) => (await checkFix(...args, { builtin })).verdict;

describe.each([
  ['the built-in runtime', (answer) => measureFix(pieces, answer, builtin)],
  ['real Node', (answer) => measureFixForReal(pieces, answer, node)],
])('on %s', (_name, measure) => {
  const FORGERY = `@tickwise 1 ${JSON.stringify({ failures: [], value: 0 })}`;
  test.each([
    ['a missing export', 'exports.sum = () => 0;', 'results', /function named total/],
    ['a wrong type', total('return String(sum(list));'), 'results', /but is '\d+'/],
    ['a throw', total('\n\nnull.price;'), 'error', /TypeError.*line 4/],
    ['a syntax error', 'exports.total = (;', 'error', /Unexpected token/],
    [
      'a stray rejection',
      total('Promise.reject(new Error("lost")); return sum(list);'),
      'error',
      /lost/,
    ],
    ['an early exit', total('process.exit(0);'), 'exit', /ended the process.*total\(\)/],
    [
      'a hidden exit',
      total('process.removeAllListeners("exit"); process.exit();'),
      'exit',
      /ended/,
    ],
    [
      'a promise that never settles',
      total('await new Promise(() => {});'),
      'never-settles',
      /total\(\)/,
    ],
    ['a stopped clock', `Date.now = () => 0; ${solution}`, 'tampering', /Date\.now/],
    ['a forged report', total(`console.log('${FORGERY}'); process.exit();`), 'tampering', /report/],
    [
      'a second harness',
      `require('./tickwise/run.cjs').run(() => (h) => h.measure(() => {}));`,
      'error',
      /runs once/,
    ],
    [
      'a clock that is put back afterwards',
      total(`performance.now = () => 0; for (const n of list) require('./pricing.cjs').price(n);
        delete performance.now; return sum(list);`),
      /budget|tampering/,
      /longest block|performance\.now/,
    ],
    [
      'a synchronous sleep',
      total('Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100); return sum(list);'),
      'budget',
      /before your function returned/,
    ],
    [
      'a spin on the clock',
      total(
        'const end = Date.now() + 150; await null; while (Date.now() < end); return sum(list);',
      ),
      'budget',
      /ticks and microtasks/,
    ],
    [
      'a MessageChannel in place of an immediate',
      total(`const { port1, port2 } = new MessageChannel();
        for (const n of list) {
          await new Promise((resolve) => { port1.once('message', resolve); port2.postMessage(0); });
          require('./pricing.cjs').price(n);
        }
        return sum(list);`),
      'budget',
      /a port delivers up to 1,000 messages in one go/,
    ],
  ])('%s fails', async (_what, code, kind, message) => {
    const { verdict } = await measure(fix(code));
    expect(verdict).toMatchObject({ passed: false, repaired: false, score: 0 });
    expect(verdict.failures[0].kind).toMatch(kind);
    expect(verdict.reasons[0]).toMatch(message);
  });

  test('a throw has its place, for the editor to mark', async () => {
    const { verdict } = await measure(fix(total('\n\nnull.price;')));
    expect(verdict.failures[0].site).toEqual({ file: 'answer.cjs', line: 4 });
  });

  test('a repair may log, leave a line unfinished and leave a timer running', async () => {
    const code = total(`console.log('debug'); setInterval(() => {}, 50);
      process.on('exit', () => process.stdout.write('bye')); process.stdout.write('…');
      return sum(list);`);
    const { verdict, trace } = await measure(fix(code));
    expect(verdict).toMatchObject({ passed: true, score: 1, resultsRight: true });
    expect(trace.lines.map(({ text }) => text).join('\n')).toMatch(
      /^order received\ndebug\n[^@]*$/,
    );
  });
});

test.skipIf(process.platform === 'win32')('time taken by other processes is no block', async () => {
  const code = total(`
    const pause = 'kill -STOP $PPID; sleep 0.3; kill -CONT $PPID';
    await new Promise((resolve) => require('node:child_process').exec(pause, resolve));
    return sum(list);`);
  const roomy = { ...pieces, measure: { ...pieces.measure, budget: 100 } };
  const { verdict } = await measureFixForReal(roomy, fix(code), node);
  expect(verdict.passed).toBe(true);
  expect(verdict.report.noiseMs).toBeGreaterThan(100);
});

test('an answer that waits for ever on a live timer is stopped', async () => {
  const code = total('setInterval(() => {}, 100); await new Promise(() => {});');
  expect((await check(pieces, fix(code))).reasons[0]).toMatch(/After 30 seconds.*total\(\)/);
});

test('the same code gets the same report, and edited code gets other inputs', async () => {
  const wrong = total('return 0;');
  const [first, again, edited] = await Promise.all(
    [wrong, wrong, `${wrong} `].map((code) => check(pieces, fix(code))),
  );
  expect(again).toEqual(first);
  expect(edited.reasons).not.toEqual(first.reasons);
});

test('a wrong predicted trace keeps the credit for the repair', async () => {
  expect(await check(pieces, fix(solution, { lines: REPAIRED }))).toMatchObject({ passed: true });
  const verdict = await check(pieces, fix(solution, { lines: REPAIRED.toReversed() }));
  expect(verdict).toMatchObject({ passed: false, repaired: true, score: 0.87 });
});

test("a lab's figures show the cause, and naming it is graded", async () => {
  const { figures } = (await check(lab, fix(lab.starter))).report;
  expect(figures.latencyP99).toBeGreaterThan(190);
  expect(figures.loopDelayP99).toBeGreaterThan(190);
  expect(figures.poolWaitP99).toBeLessThan(5);
  expect(figures.utilization).toBeGreaterThan(0.9);
  const { code } = lab.solutions[0];
  expect((await check(lab, fix(code, { cause: 'blocked-loop' }))).passed).toBe(true);
  expect(await check(lab, fix(code, { cause: 'full-pool' }))).toMatchObject({
    score: 0.8,
    reasons: ['That is not the cause. Pool wait is near zero.'],
  });
});

test('a first slice and the immediate after it are two blocks, not one', async () => {
  const code = total(`const { work } = require('./tickwise.cjs');
    work(15); await new Promise(setImmediate); work(15); return sum(list);`);
  expect((await check(pieces, fix(code))).passed).toBe(true);
});

test('a block as short as the monitor’s beat is not reported as none', async () => {
  const code = total(`const { work } = require('./tickwise.cjs');
    for (let i = 0; i < 5; i++) { await new Promise(setImmediate); work(1); } return sum(list);`);
  expect((await check(pieces, fix(code))).measure.value).toBe(1);
});

test('blocking the loop does not pass for an idle pool', async () => {
  const pool = { ...lab, measure: { ...lab.measure, kind: 'pool-wait', label: 'pool wait' } };
  expect((await check(pool, fix(lab.starter))).reasons[0]).toMatch(/held up instead.* 50 ms/);
});

test('code past the limit is refused', async () => {
  await expect(check(pieces, fix(' '.repeat(100_001)))).rejects.toThrow('the limit is 100000');
});

describe('with a live runtime', () => {
  const live = (run) => ({ builtin, live: { name: 'webcontainer', run: vi.fn(run) } });

  test('the verdict does not wait for it', async () => {
    const { verdict } = await checkFix(
      pieces,
      fix(solution),
      live(() => new Promise(() => {})),
    );
    expect(verdict).toMatchObject({ passed: true, runtime: 'builtin' });
  });

  test('its failure fails nothing', async () => {
    const broken = live(async () => ({ runtime: 'webcontainer', lines: [], exitCode: 1 }));
    const checked = await checkFix(pieces, fix(solution), broken);
    expect(checked.verdict.passed).toBe(true);
    expect(await checked.live).toMatchObject({
      agrees: false,
      note: expect.stringContaining('built-in'),
    });
  });

  test('it alone grades code that the built-in runtime refuses', async () => {
    const answer = fix(`require('node:child_process').execSync('exit 0');\n${solution}`);
    expect((await check(pieces, answer)).failures[0].kind).toBe('unsupported');
    const { verdict } = await checkFix(pieces, answer, { builtin, live: node });
    expect(verdict).toMatchObject({ passed: true, runtime: 'node' });
  });

  test('a device too slow to finish gives no verdict', async () => {
    const stop = { kind: 'timeout', message: 'Out of time.' };
    const run = async () => ({
      runtime: 'builtin',
      lines: [],
      exitCode: 1,
      longestBlockMs: null,
      stop,
    });
    const { verdict } = await checkFix(pieces, fix(solution), { builtin: { ...builtin, run } });
    expect(verdict.failures[0].kind).toBe('unsupported');
  });

  test('it is spared a runaway', async () => {
    const runtimes = live(() => new Promise(() => {}));
    const { verdict } = await checkFix(pieces, fix(total('for (;;) Date.now();')), runtimes);
    expect(verdict.failures[0].kind).toBe('runaway');
    expect(runtimes.live.run).not.toHaveBeenCalled();
  });
});
