import { expect, test } from 'vitest';
import { testEngine } from '../../../../tests/support/engine.ts';
import { stdoutOf } from '../../../trace/index.ts';

const run = (code, options) =>
  testEngine().run(
    { files: { 'a.cjs': `const dns = require('dns'); ${code}` }, entry: 'a.cjs' },
    options,
  );

test('resolve answers while the pool is full, and lookup waits', () => {
  const trace = run(`
    for (let n = 0; n < 4; n++) require('crypto').scrypt('a', 'b', 8, () => { globalThis.hashed = true });
    dns.lookup('shop.invalid', (error) => console.log(error.code, 'hashed' in globalThis));
    dns.resolve4('shop.invalid', (error) => console.log(error.code, 'hashed' in globalThis));`);
  expect(stdoutOf(trace)).toEqual(['ECONNREFUSED false', 'EAI_AGAIN true']);
});

test('lookups hold at most half the threads', () => {
  const code = `for (let n = 0; n < 6; n++) dns.lookup('localhost', () => {})`;
  const started = run(code, { record: 'tasks' }).events.filter(({ state }) => state === 'running');
  expect(started).toHaveLength(6);
  expect(new Set(started.map(({ slot }) => slot)).size).toBe(2);
});
