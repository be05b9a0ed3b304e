import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { ROOT } from '../../scripts/package.mjs';

const cwd = mkdtempSync(join(tmpdir(), 'tickwise-explain-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const ESM =
  "process.nextTick(() => console.log('tick'));\nqueueMicrotask(() => console.log('micro'));";

function explain(source: string, prediction: string, ...options: string[]) {
  writeFileSync(join(cwd, 'main.mjs'), source);
  writeFileSync(join(cwd, 'guess.txt'), prediction);
  const args = [
    join(ROOT, 'bin', 'tickwise.mjs'),
    'explain',
    'main.mjs',
    '--prediction',
    'guess.txt',
    ...options,
  ];
  return spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
}

test('--json prints possible, why and misconception, for a file as Windows saves it too', () => {
  expect(JSON.parse(explain(ESM, '\uFEFFtick \r\n\r\nmicro\r\n', '--json').stdout)).toEqual({
    possible: false,
    why: expect.stringContaining('“micro” prints before “tick”'),
    misconception: 'ticks-always-first',
  });
  expect(JSON.parse(explain(ESM, 'micro\ntick', '--json').stdout)).toEqual({
    possible: true,
    why: expect.stringContaining('only order'),
    misconception: null,
  });
});

test('without --json it refutes the belief and says where to read', () => {
  const { stdout, status } = explain(ESM, 'tick\nmicro');
  expect(status).toBe(0);
  expect(stdout).toContain('Ticks go first only when a drain begins');
  expect(stdout).toContain('/chapters/ticks-and-microtasks/');
});

test('a program that cannot run is an error with its line, not a verdict', () => {
  const { stdout, stderr, status } = explain('\nconsole.log(;', 'a', '--json');
  expect({ stdout, status }).toEqual({ stdout: '', status: 2 });
  expect(stderr).toContain('main.mjs:2');
});
