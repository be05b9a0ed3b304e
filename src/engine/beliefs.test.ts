import { expect, test } from 'vitest';
import { testEngine } from '../../tests/support/engine.ts';
import { BELIEFS, type Belief } from '../trace/index.ts';

// For each belief: a program, and what someone who holds it would predict.
const CASES: Record<Belief, [source: string, believed: string]> = {
  'executor-deferred': ["new Promise(say('a')); say('b')()", 'ba'],
  'settle-runs-handlers': [
    "const p = Promise.withResolvers(); p.promise.then(say('a')); p.resolve(); say('b')()",
    'ab',
  ],
  'await-holds-caller': [
    "(async () => { await new Promise((r) => setTimeout(r, 5)); say('a')() })(); say('b')()",
    'ab',
  ],
  'await-settled-is-free': ["(async () => { await 0; say('a')() })(); say('b')()", 'ab'],
  'emit-deferred': ["new (require('events'))().on('x', say('a')).emit('x'); say('b')()", 'ba'],
  'ticks-always-first': [
    "queueMicrotask(() => process.nextTick(say('a'))); queueMicrotask(say('b'))",
    'ab',
  ],
  'one-small-queue': [
    "queueMicrotask(say('a')); process.nextTick(say('b')); queueMicrotask(say('c'))",
    'abc',
  ],
  'promises-before-ticks': ["process.nextTick(say('a')); queueMicrotask(say('b'))", 'ba'],
  'await-yields-to-loop': ["setImmediate(say('a')); (async () => { await 0; say('b')() })()", 'ab'],
  'return-promise-is-free': [
    "const p = Promise.resolve(); p.then(() => p).then(say('a')); p.then(() => {}).then(say('b'))",
    'ab',
  ],
  'drain-per-phase': [
    "setImmediate(() => process.nextTick(say('a'))); setImmediate(say('b'))",
    'ba',
  ],
  'timeout-beats-immediate': [
    "fs.stat('.', () => { setImmediate(say('a')); setTimeout(say('b')) })",
    'ba',
  ],
  'immediate-beats-timeout': ["setTimeout(say('a')); setImmediate(say('b')); block(5)", 'ba'],
  'timer-interrupts': ["setTimeout(say('a'), 5); block(100); say('b')()", 'ab'],
  'io-before-immediate': ["setImmediate(say('a')); fs.readFile(__filename, say('b'))", 'ba'],
  'io-in-start-order': [
    "require('crypto').pbkdf2('', '', 2e6, 8, 'sha512', say('a')); fs.stat('.', say('b'))",
    'ab',
  ],
  'close-always-in-close-phase': [
    "require('net').createServer().on('close', say('a')).close(); setImmediate(say('b'))",
    'ba',
  ],
  'late-catch-is-enough': [
    "const p = Promise.reject(); setTimeout(() => p.catch(say('a')), 5)",
    'a',
  ],
};

const PRELUDE = `const fs = require('fs'), say = (text) => () => console.log(text);
  const block = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };`;

test.each(BELIEFS)('the model that holds %s predicts what Node cannot print', (belief) => {
  const [source, believed] = CASES[belief];
  const program = { files: { 'main.cjs': PRELUDE + source }, entry: 'main.cjs' };
  expect(
    testEngine()
      .run(program, { belief })
      .lines.map(({ text }) => text)
      .join(''),
  ).toBe(believed);
  expect(testEngine().follow(program, believed.split(''))).toEqual({ complete: true });
});
