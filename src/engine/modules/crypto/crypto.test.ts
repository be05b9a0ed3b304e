import { expect, test } from 'vitest';
import { testEngine } from '../../../../tests/support/engine.ts';
import { stdoutOf } from '../../../trace/index.ts';

const run = (code) =>
  testEngine().run({
    files: { 'a.cjs': `const crypto = require('crypto'); ${code}` },
    entry: 'a.cjs',
  });

// A billion rounds are refused when their bytes are needed, which shows whether they were.
const derive = (callback) => run(`crypto.pbkdf2('a', 'b', 1e9, 4, 'sha1', ${callback})`);

test.each(['() => {}', 'error => {}', 'async (error) => {}', 'function done(error) {}'])(
  'no bytes are computed for %s',
  (callback) => {
    expect(derive(callback)).toMatchObject({ exitCode: 0 });
    expect(derive(callback).stop).toBeUndefined();
  },
);

test.each([
  '(error, key) => {}',
  '(...results) => {}',
  '(error = null, key) => {}',
  'function () { arguments[1] }',
  'function self() { self.arguments }',
  'function () { eval("argu" + "ments") }',
  '((error, key) => {}).bind(null)',
  'new Proxy(() => {}, {})',
])('bytes are computed for %s', (callback) => {
  expect(derive(callback).stop?.message).toContain('this much crypto.pbkdf2 work');
});

test('random values repeat from run to run', () => {
  const code = 'console.log(crypto.randomUUID(), crypto.randomInt(1e9), crypto.randomBytes(8))';
  expect(stdoutOf(run(code))).toHaveLength(1);
  expect(stdoutOf(run(code))).toEqual(stdoutOf(run(code)));
});

test('too many random bytes stop the run', () => {
  expect(run('crypto.randomBytes(6e8)').stop?.kind).toBe('memory');
});

test.each([
  ['crypto.createCipheriv()', 'crypto.createCipheriv'],
  ['crypto.subtle.encrypt()', 'crypto.subtle.encrypt'],
  ['crypto.createHash("shake128")', 'the shake128 digest'],
  ['require("zlib").brotliCompressSync("a")', 'Brotli'],
])('%s is refused', (code, name) => {
  expect(run(code).stop).toMatchObject({ kind: 'refused', message: expect.stringContaining(name) });
});
