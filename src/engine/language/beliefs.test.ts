import { expect, test } from 'vitest';
import { testEngine } from '../../../tests/support/engine.ts';
import { stdoutOf, type Belief } from '../../trace/index.ts';

const print = (code: string, belief?: Belief) => {
  const files = { 'main.cjs': `const log = console.log;\n${code}` };
  return stdoutOf(testEngine().run({ files, entry: 'main.cjs' }, { belief })).join('');
};

test.each<[Belief, string]>([
  ['executor-deferred', "new Promise(() => log('a')); log('b');"],
  [
    'settle-runs-handlers',
    "const { promise, resolve } = Promise.withResolvers(); promise.then(() => log('b')); resolve(); log('a');",
  ],
  [
    'await-holds-caller',
    "(async () => { await new Promise(setImmediate); log('b'); })(); log('a');",
  ],
  ['await-settled-is-free', "(async () => { await 1; log('b'); })(); log('a');"],
  [
    'await-yields-to-loop',
    "setImmediate(() => log('b')); (async () => { await 1; await 1; log('a'); })();",
  ],
  [
    'return-promise-is-free',
    "(async () => Promise.resolve())().then(() => log('b')); Promise.resolve().then(() => log('a'));",
  ],
])('%s swaps the two lines', (belief, code) => {
  expect([print(code), print(code, belief)]).toEqual(['ab', 'ba']);
});
