import { describe, expect, test } from 'vitest';
import { testEngine } from '../../tests/support/engine.ts';
import { BELIEFS } from '../trace/index.ts';
import { diagnose } from './diagnose.ts';

const script = (source: string, entry = 'main.cjs') => ({
  entry,
  files: { [entry]: `const log = console.log;\n${source}` },
});
const explain = (source: string, prediction: string, entry?: string) =>
  diagnose(testEngine(), { program: script(source, entry), prediction: prediction.split(' ') });

const BUSY = 'for (const end = Date.now() + 120; Date.now() < end; );';
const SLOW = "require('crypto').pbkdf2('k', 's', 1e6, 8, 'sha256', () => log('slow'));";

/** A program for each belief, with what someone who holds it would answer. */
const HELD = {
  'executor-deferred': ["new Promise(() => log('a')); log('b');", 'b a'],
  'settle-runs-handlers': [
    "const { promise, resolve } = Promise.withResolvers(); promise.then(() => log('a')); resolve(); log('b');",
    'a b',
  ],
  'await-holds-caller': [
    "(async () => { await new Promise(setImmediate); log('a'); })(); log('b');",
    'a b',
  ],
  'await-settled-is-free': [
    "(async () => { await 1; log('a'); await new Promise(setImmediate); log('c'); })(); log('b');",
    'a b c',
  ],
  'emit-deferred': [
    "const e = new (require('events'))(); e.on('x', () => log('a')); e.emit('x'); log('b');",
    'b a',
  ],
  'ticks-always-first': [
    "queueMicrotask(() => { queueMicrotask(() => log('a')); process.nextTick(() => log('b')); });",
    'b a',
  ],
  'one-small-queue': [
    "process.nextTick(() => log('a')); queueMicrotask(() => log('b')); process.nextTick(() => log('c'));",
    'a b c',
  ],
  'promises-before-ticks': [
    "process.nextTick(() => log('a')); queueMicrotask(() => log('b'));",
    'b a',
  ],
  'await-yields-to-loop': [
    "setImmediate(() => log('a')); (async () => { await 1; log('b'); })();",
    'a b',
  ],
  'return-promise-is-free': [
    `Promise.resolve().then(() => Promise.resolve()).then(() => log('a'));
     Promise.resolve().then(() => {}).then(() => log('b'));`,
    'a b',
  ],
  'drain-per-phase': [
    "setImmediate(() => process.nextTick(() => log('a'))); setImmediate(() => log('b'));",
    'b a',
  ],
  'timeout-beats-immediate': [
    "require('fs').stat('.', () => { setImmediate(() => log('a')); setTimeout(() => log('b')); });",
    'b a',
  ],
  'immediate-beats-timeout': [
    `setTimeout(() => log('a')); setImmediate(() => log('b')); ${BUSY}`,
    'b a',
  ],
  'timer-interrupts': [`setTimeout(() => log('a'), 50); ${BUSY} log('b');`, 'a b'],
  'io-before-immediate': [
    "require('fs').readFile(__filename, () => log('a')); setImmediate(() => log('b'));",
    'a b',
  ],
  'io-in-start-order': [`${SLOW} require('fs').stat('.', () => log('quick'));`, 'slow quick'],
  'close-always-in-close-phase': [
    "const s = require('net').createServer().listen(0, () => { setImmediate(() => log('a')); s.close(() => log('b')); });",
    'a b',
  ],
  'late-catch-is-enough': [
    "const p = Promise.reject(new Error('x')); log('a'); setTimeout(() => p.catch(() => log('b')));",
    'a b',
  ],
};

describe('naming the belief', () => {
  test.each(BELIEFS)('%s', (belief) => {
    const [source, prediction] = HELD[belief];
    const diagnosis = explain(source, prediction);
    expect(diagnosis.possible).toBe(false);
    expect(diagnosis.beliefs[0]).toBe(belief);
  });

  test('gives the simplest first when several fit', () => {
    const { beliefs } = explain("(async () => { await 1; log('a'); })(); log('b');", 'a b');
    expect(beliefs).toEqual(['await-holds-caller', 'await-settled-is-free']);
  });

  test('names the timer that was meant to end an endless loop', () => {
    const { beliefs } = explain(
      "let done; setTimeout(() => (done = true), 50); while (!done); log('b');",
      'b',
    );
    expect(beliefs).toEqual(['timer-interrupts']);
  });

  test('names it when the lines were typed without their indentation, or with curly quotes', () => {
    const source = `process.nextTick(() => log('  a')); queueMicrotask(() => log("b's"));`;
    expect(explain(source, 'b’s a').beliefs).toEqual(['promises-before-ticks']);
  });

  test('does not act out beliefs about queues that never held work together', () => {
    const engine = testEngine();
    const tried: string[] = [];
    const watched = {
      ...engine,
      follow(program, lines, options) {
        tried.push(options.belief);
        return engine.follow(program, lines, options);
      },
    };
    const program = script(`process.nextTick(() => log('a'));
      setImmediate(() => { queueMicrotask(() => setTimeout(() => log('c'))); log('b'); });`);
    diagnose(watched, { program, prediction: ['a', 'c', 'b'] });
    expect(tried).toEqual(['timer-interrupts']);
  });

  test('does not blame a caller for an await at the top of a module', () => {
    const source =
      "process.nextTick(() => log('a')); queueMicrotask(() => log('b')); await new Promise(setImmediate);";
    expect(explain(source, 'a b', 'main.mjs').beliefs[0]).toBe('ticks-always-first');
  });

  test('does not speak of a late catch when nothing ever catches', () => {
    const source = "Promise.reject(new Error('x')); setTimeout(() => log('a'));";
    expect(explain(source, 'a')).toMatchObject({ possible: false, beliefs: [] });
  });

  test('claims none when none fits', () => {
    const source = "log('a'); process.nextTick(() => log('b')); queueMicrotask(() => log('c'));";
    expect(explain(source, 'c b a')).toMatchObject({ possible: false, beliefs: [], firstWrong: 0 });
  });

  test.each(['a b', 'b a'])('claims none for %s, a side of a real race', (prediction) => {
    const diagnosis = explain(
      "setTimeout(() => log('a')); setImmediate(() => log('b'));",
      prediction,
    );
    expect(diagnosis).toMatchObject({ possible: true, beliefs: [], stdout: prediction.split(' ') });
    expect(diagnosis.why).toContain('does not promise it');
  });

  test('a model that runs away gets a small budget, and is not named', () => {
    const engine = testEngine();
    const budgets: number[] = [];
    const watched = {
      ...engine,
      follow(program, lines, options) {
        budgets.push(options.maxSteps);
        return engine.follow(program, lines, options);
      },
    };
    const program = script(`let done = false; queueMicrotask(() => (done = true));
      (async () => { log('a'); while (!done) await 1; log('b'); })();`);
    expect(diagnose(watched, { program, prediction: ['a'] }).beliefs).toEqual([]);
    expect(budgets.length).toBeGreaterThan(0);
    expect(Math.max(...budgets)).toBeLessThan(1e6);
  });
});

test('a tick put ahead of a promise is not first blamed on a belief that only moves code', () => {
  const source = `await new Promise((resolve) => setTimeout(resolve, 50));
    process.nextTick(() => log('tick'));
    Promise.resolve().then(() => log('then'));`;
  const [leading, ...others] = explain(source, 'tick then', 'main.mjs').beliefs;
  expect(leading).toBe('ticks-always-first');
  expect(others).toContain('settle-runs-handlers');
});

describe('the first wrong line', () => {
  test('of a program that never ends says why, and names the belief under which it would', () => {
    const source =
      "let done; setTimeout(() => (done = true)); log('a'); (async () => { while (!done) await 1; log('b'); })();";
    const { why, beliefs } = explain(source, 'a b');
    expect(why).toMatch(/“b” never prints.*starvation/);
    expect(beliefs).toContain('await-yields-to-loop');
  });

  test('is the first that no order allows, though another order is nearer overall', () => {
    const source = `setTimeout(() => { log('t1'); log('t2'); log('t3'); });
      setImmediate(() => log('i'));`;
    expect(explain(source, 't1 i t2 t3')).toMatchObject({
      firstWrong: 1,
      stdout: ['t1', 't2', 't3', 'i'],
    });
  });

  test('skips blank lines on either side', () => {
    const program = script("log('a'); log(); log('b'); log('c');");
    const diagnosis = diagnose(testEngine(), { program, prediction: ['', 'a  ', 'c', 'b'] });
    expect(diagnosis.stdout[diagnosis.firstWrong!]).toBe('b');
  });

  test.each([
    ["log('a'); setImmediate(() => log('b'));", 'a', 'goes on to print “b”'],
    ["log('a');", 'a a', '“a” prints only once'],
    [
      "log('a');\nclearTimeout(setTimeout(() => log('zed'), 5));",
      'a zed',
      'timer from line 3 is cancelled',
    ],
    [
      "log('a');\nsetImmediate(() => log('zed'));\nprocess.exit(3);",
      'a zed',
      '`process.exit` ends the process',
    ],
    [
      "setImmediate(() => log('zed'));\nthrow new Error('x');",
      'zed',
      'An uncaught error in the script',
    ],
    [
      "try {\n  Promise.reject();\n} catch {\n  log('zed');\n}",
      'zed',
      '`catch` on line 4 is never entered',
    ],
    [
      "(async () => {\n  await new Promise(() => {});\n  log('zed');\n})();",
      'zed',
      'never gets past the `await` on line 3',
    ],
    ["setTimeout(() => {\n  log('zed');\n}, 9).unref();", 'zed', 'from line 2 is unreferenced'],
    [
      "const after = (ms, text) => setTimeout(() => log(text), ms);\nclearTimeout(after(9, 'zed'));",
      'zed',
      'timer from line 2 is cancelled',
    ],
    [
      "const timer = setTimeout(() => log('zed'), 90).unref();\ntimer.refresh();",
      'zed',
      'timer refreshed on line 3 is unreferenced',
    ],
    [
      "clearTimeout(setTimeout(() => {}));\nif (0) log('zed');",
      'zed',
      'never prints. Nothing is left',
    ],
    [
      "function* g() {\n  log('b');\n}\nconst it = g();\nlog('a');\nit.next();",
      'b a',
      'when `next` on line 7 runs `g`',
    ],
    [
      "require('net').createServer().listen(0, () => log('b')).unref();\nlog('a');",
      'b a',
      'a tick queued by the call on line 2',
    ],
  ])('of %s against %s', (source, prediction, words) => {
    expect(explain(source, prediction).why).toContain(words);
  });
});
