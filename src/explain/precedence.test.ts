import { expect, test } from 'vitest';
import { testEngine } from '../../tests/support/engine.ts';
import { stdoutOf } from '../trace/index.ts';
import { precedence } from './precedence.ts';
import { movableLines } from './races.ts';

const BUSY = 'for (const end = Date.now() + 120; Date.now() < end; );';

function between(source: string, entry = 'main.cjs') {
  const program = { entry, files: { [entry]: `const log = console.log;\n${source}` } };
  const [{ schedule, stdout }] = testEngine().orders(program).orders;
  const lines = [stdout.indexOf('b'), stdout.indexOf('a')] as [number, number];
  return { program, stdout, ...precedence(testEngine(), { program, schedule, lines }) };
}

test.each([
  ["log('a');\nlog('b');", 'line 2 runs before line 3'],
  ["new Promise(() => log('a'));\nlog('b');", 'calls its executor on the spot'],
  [
    "queueMicrotask(() => log('b')); process.nextTick(() => log('a'));",
    'tick queue before the microtask queue',
  ],
  [
    "queueMicrotask(() => { process.nextTick(() => log('b')); queueMicrotask(() => log('a')); });",
    'queued while Node was running microtasks',
  ],
  [
    `Promise.resolve().then(() => Promise.resolve()).then(() => log('b'));
     Promise.resolve().then(() => {}).then(() => log('a'));`,
    'the first takes 2 microtasks and the second takes 4, 2 of them running none of your code',
  ],
  ["setTimeout(() => log('b'), 200); setTimeout(() => log('a'), 100);", 'due at 100 ms'],
  [
    "setImmediate(() => queueMicrotask(() => log('a'))); setImmediate(() => log('b'));",
    'after every callback',
  ],
  [
    "require('fs').stat('.', () => { setTimeout(() => log('b')); setImmediate(() => log('a')); });",
    'From the poll phase, the loop reaches the check phase before the timers phase',
  ],
  [`setImmediate(() => log('b')); setTimeout(() => log('a')); ${BUSY}`, 'The timer is due by then'],
  [
    "require('fs').readFile(__filename, () => log('b')); setImmediate(() => log('a'));",
    '`fs.readFile` on line 2 makes several trips',
  ],
  ["process.on('exit', () => log('b')); setImmediate(() => log('a'));", 'nothing left to do'],
  ["queueMicrotask(() => log('b')); log('a');", 'line 2. The script runs to its end'],
  [
    "new Promise(setImmediate).then(() => log('b')); log('a');",
    'line 2. The script runs to its end',
  ],
  [
    "Promise.resolve().then(() => log('b')); log('a');",
    'even when its promise has already settled',
  ],
  [
    "['a', 'b'].forEach(async (text) => { await new Promise(setImmediate); log(text); });",
    'the immediate from line 2 has run again',
  ],
  [
    "require('net').connect('absent.sock')\n.on('error', () => log('a')); setImmediate(() => log('b'));",
    'by the function on line 3 (called in a tick of Node’s own)',
  ],
])('%s', (source, words) => {
  const { fixed, why } = between(source);
  expect(fixed).toBe(true);
  expect(why).toMatch(/^“a” prints before “b”\./);
  expect(why).toContain(words);
});

test('an ES module runs as a microtask', () => {
  const { why } = between(
    "process.nextTick(() => log('b')); queueMicrotask(() => log('a'));",
    'main.mjs',
  );
  expect(why).toContain('top level itself runs as a microtask');
});

test('in a race neither must come first, and the other way round can be replayed', () => {
  const race = between("setTimeout(() => log('a')); setImmediate(() => log('b'));");
  expect(race.fixed).toBe(false);
  expect(race.why).toContain('either way round');
  const other = testEngine().run(race.program, { schedule: race.swappedBy });
  expect(stdoutOf(other)).toEqual(race.stdout.toReversed());
});

test('a line can move when it swaps with another, or may not print', () => {
  const orders = ['s a b e x', 's b a e x', 's a b e'].map((text) => ({
    stdout: text.split(' '),
    exitCode: 0,
    jitterMs: 0,
    schedule: [],
  }));
  expect(movableLines(orders, orders[0].stdout)).toEqual([false, true, true, false, true]);
});

test('a top-level await is not said to let its own module carry on', () => {
  expect(between("log('a'); await null; log('b');", 'main.mjs').why).toContain(
    'suspends its module',
  );
});
