import { expect, test } from 'vitest';
import { testEngine } from '../../../../tests/support/engine.ts';
import { stdoutOf } from '../../../trace/index.ts';

const programOf = (code, node = 24) => ({
  files: { 'a.cjs': `const fs = require('fs'); ${code}`, 'data/note.txt': 'old' },
  entry: 'a.cjs',
  node,
});
const run = (code) => testEngine().run(programOf(code));

test('a run starts from the program’s files, whatever the last one did', () => {
  const code = `console.log(fs.readFileSync('data/note.txt', 'utf8')); fs.rmSync('data', { recursive: true })`;
  expect([stdoutOf(run(code)), stdoutOf(run(code))]).toEqual([['old'], ['old']]);
});

test.each([22, 24, 26])(
  'on Node %i, a read that races a write may find the file emptied',
  (node) => {
    const code = `fs.writeFile('data/note.txt', 'new', () => {});
    fs.readFile('data/note.txt', 'utf8', (error, text) => console.log('[' + text + ']'))`;
    const { orders } = testEngine().orders(programOf(code, node));
    expect(orders.flatMap(({ stdout }) => stdout).sort()).toEqual(['[]', '[new]', '[old]']);
  },
);

test('a synchronous read holds the thread by the size of the file', () => {
  const code = `for (const size of [1e6, 1e7]) {
    fs.writeFileSync('f', Buffer.alloc(size));
    const start = performance.now();
    fs.readFileSync('f');
    console.log(performance.now() - start);
  }`;
  const [small, large] = stdoutOf(run(code)).map(Number);
  expect(large / small).toBeCloseTo(10, 0);
});

test('a file that outgrows the memory limit stops the run', () => {
  expect(run(`fs.truncateSync('data/note.txt', 1e11)`).stop?.kind).toBe('memory');
});

test.each([
  [`fs.watch('.')`, 'fs.watch'],
  [`fs.promises.symlink('a', 'b')`, 'fs.promises.symlink'],
  [`fs.readFile('/etc/hosts', () => {})`, '/etc/hosts'],
])('%s is refused', (code, name) => {
  expect(run(code).stop).toMatchObject({ kind: 'refused', message: expect.stringContaining(name) });
});
