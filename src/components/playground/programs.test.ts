import { expect, test } from 'vitest';
import { testEngine } from '../../../tests/support/engine.ts';
import { stdoutOf } from '../../trace/index.ts';
import { asCommonJs, asEsModule } from './module-systems.ts';
import { programOf } from './programs.ts';

const builtin = { run: (program, options) => Promise.resolve(testEngine().run(program, options)) };
const read = (code: string, format = 'js') => programOf(builtin, code, { format, node: 24 });

test.each([
  ['console.log(1 < 2, 3 > (2));', 'js', 'main.js'],
  ['const n: number = 1;', 'js', 'main.ts'],
  ['interface A {}\nexport {};', 'mjs', 'main.mts'],
  ['new Promise<string>((resolve) => resolve("x"));', 'cjs', 'main.cts'],
  ['console.log(;', 'js', 'main.js'],
  ['const n: number = 1;\nconsole.log(;', 'js', 'main.ts'],
])('%s as %s is %s', async (code, format, entry) => {
  expect((await read(code, format)).entry).toBe(entry);
});

test('code moves between module systems and back, and runs in both', async () => {
  const code = `const fs = require('node:fs');
const { setTimeout: sleep } = require('node:timers/promises');
sleep(1).then(() => console.log(fs.existsSync(__filename)));`;
  expect(asCommonJs(asEsModule(code))).toBe(code);
  const run = async (text: string, format: string) =>
    stdoutOf(testEngine().run(await read(text, format)));
  expect(await run(asEsModule(code), 'mjs')).toEqual(await run(code, 'cjs'));
  expect(await run(code, 'cjs')).toHaveLength(1);
});
