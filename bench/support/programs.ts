import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/package.mjs';
import type { Program } from '../../src/trace/index.ts';

export const script = (source: string, entry = 'main.cjs'): Program => ({
  files: { [entry]: source },
  entry,
});

/** Short ordering programs with no waits of their own, so that Node's time is its start. */
export function everydayPrograms(): Program[] {
  const folder = join(ROOT, 'tests', 'conformance', 'cases');
  return readdirSync(folder)
    .filter((name) => /^(queues|promise|async)-/.test(name))
    .map((name) => script(readFileSync(join(folder, name), 'utf8'), name))
    .filter(({ files, entry }) => !/setTimeout|Date\.now|performance/.test(files[entry] ?? ''));
}

/** About 500 lines of callbacks, each of which prints. */
export function longProgram(): Program {
  const queues = ['process.nextTick', 'queueMicrotask', 'setImmediate', 'Promise.resolve().then'];
  const parts = Array.from(
    { length: 100 },
    (_, index) => `
      ${queues[index % queues.length] ?? ''}(async () => {
        const value = await [${index}].map((item) => item * 2);
        console.log('part ${index}', value);
      });\n`,
  );
  return script(parts.join(''));
}

/** The `index`th of a fixed, varied series of programs in which `count` timers or reads race. */
export function racingProgram(index: number, count = 4): Program {
  let state = index + 1;
  const pick = <T>(options: T[]): T | undefined => {
    state = (state * 48_271) % 2_147_483_647;
    return options[(state >> 4) % options.length];
  };
  const racers = Array.from({ length: count }, (_, name) => {
    const follow = pick(['', '', 'process.nextTick', 'setImmediate']);
    const more = follow ? `${follow}(() => console.log('after ${name}'));` : '';
    const callback = `() => { console.log('racer ${name}'); ${more} }`;
    return pick([
      `setTimeout(${callback}, ${pick([0, 1, 2, 5, 10]) ?? 0});`,
      `setTimeout(${callback}, ${pick([0, 3, 20]) ?? 0});`,
      `fs.readFile(__filename, ${callback});`,
      `fs.stat(__filename, ${callback});`,
    ]);
  });
  return script(`const fs = require('node:fs');\n${racers.join('\n')}`);
}

export const FIBONACCI = script(`
  const fibonacci = (n) => (n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2));
  console.log(fibonacci(38));`);

export const JOBS = {
  ticks: (count: number) =>
    script(`
      let left = ${count};
      (function next() { if (left-- > 0) process.nextTick(next); else console.log('done'); })();`),
  awaits: (count: number) =>
    script(`(async () => { for (let i = 0; i < ${count}; i++) await i; console.log('done'); })();`),
  'then callbacks': (count: number) =>
    script(`
      let left = ${count};
      (function next() { if (left-- > 0) Promise.resolve().then(next); else console.log('done'); })();`),
};
