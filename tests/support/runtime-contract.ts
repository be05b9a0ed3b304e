// What every runtime must do. Vitest holds the two Node adapters to it, and Playwright the page's.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { type Program, type RuntimeName, stdoutOf, type Trace } from '../../src/trace/index.ts';

export interface Subject {
  name: RuntimeName;
  run(program: Program, limits?: { timeoutMs?: number }): Promise<Trace>;
}

export const script = (source: string, entry = 'main.cjs'): Program => ({
  files: { [entry]: source },
  entry,
});

const textOn = (trace: Trace, stream: string) =>
  trace.lines.filter((line) => line.stream === stream).map((line) => line.text);

const corpus = (path: string) =>
  readFileSync(new URL(`../conformance/${path}`, import.meta.url), 'utf8');

/** A case that has one order, with what Node 22 printed for it: the stand-in runs that major. */
export function recordedCase(name: string) {
  const [{ stdout, exitCode }] = JSON.parse(corpus('recorded.json'))[name][22];
  const program: Program = { ...script(corpus(`cases/${name}`), name), node: 22 };
  return { program, stdout: stdout as string[], exitCode: exitCode as number };
}

export const STACK_LINES = "has the program's own lines in a stack";

/** Takes seconds of real time to reach the engine's step limit, where an empty loop does not. */
export const SPINNING = script('for (let n = 0; ; ) n = (n * 31 + 1) % 1e9;');

export const CONTRACT: Record<string, (runtime: Subject) => Promise<void>> = {
  async 'prints what Node was recorded printing'(runtime) {
    for (const name of [
      'queues-ticks-drain-before-promises.cjs',
      'errors-beforeexit-revives.cjs',
      'errors-process-exit-drops-work.cjs',
      'esm-import-hoisting-and-identity.mjs',
      'esm-tla-never-settles.mjs',
    ]) {
      const { program, stdout, exitCode } = recordedCase(name);
      const trace = await runtime.run(program);
      assert.deepEqual(
        [trace.runtime, stdoutOf(trace), trace.exitCode, trace.stop],
        [runtime.name, stdout, exitCode, undefined],
      );
    }
  },

  async 'keeps the streams apart, and text as it was written'(runtime) {
    const trace = await runtime.run(
      script(`
        process.stdout.write('one ');
        console.error('warned');
        require('node:fs').writeSync(1, 'whole ');
        console.log('line\\n\\n<b>é\\u2028😀</b>');
        process.on('exit', () => process.stdout.write('no line end'));
        process.exitCode = 3;`),
    );
    assert.deepEqual(stdoutOf(trace), ['one whole line', '', '<b>é\u2028😀</b>', 'no line end']);
    assert.deepEqual(textOn(trace, 'stderr'), ['warned']);
    assert.equal(trace.exitCode, 3);
  },

  async 'reports an uncaught error on stderr'(runtime) {
    const trace = await runtime.run(script(`console.log('before');\nthrow new Error('boom');`));
    assert.deepEqual([stdoutOf(trace), trace.exitCode], [['before'], 1]);
    assert.match(textOn(trace, 'stderr').join('\n'), /Error: boom/);
  },

  async [STACK_LINES](runtime) {
    const trace = await runtime.run(script(`\nconsole.log(new Error().stack);`));
    assert.match(stdoutOf(trace)[1]!, /\/app\/main\.cjs:2:/);
  },

  async 'gives the program its files and its environment, and no more'(runtime) {
    const trace = await runtime.run({
      entry: 'main.cjs',
      env: { GREETING: 'a b; $HOME' },
      files: {
        'main.cjs': `
          console.log(require('./constructor/part.cjs'));
          console.log(require('node:fs').readFileSync('data.txt', 'utf8'));
          console.log(process.env.GREETING);
          console.log(Object.keys(process.env).some((name) => /TICKWISE|npm_/.test(name)));`,
        'constructor/part.cjs': `module.exports = 'part';`,
        'data.txt': 'data',
      },
    });
    assert.deepEqual(stdoutOf(trace), ['part', 'data', 'a b; $HOME', 'false']);
  },

  async 'counts a callback with its drain as one block, and waiting as none'(runtime) {
    const { longestBlockMs } = await runtime.run(
      script(`
        const spin = () => { for (const end = Date.now() + 40; Date.now() < end; ); };
        setTimeout(() => { spin(); process.nextTick(spin); queueMicrotask(spin); }, 1000);`),
    );
    assert.ok(longestBlockMs! > 110 && longestBlockMs! < 1000, `${longestBlockMs} ms`);
  },

  async 'leaves nothing of one run for the next'(runtime) {
    await runtime.run(
      script(`
        require('node:fs').writeFileSync('left.txt', '');
        globalThis.left = process.env.LEFT = console.left = require('node:events').left = 1;
        Array.prototype.left = Math.left = JSON.left = 1;
        Object.freeze(Array.prototype);`),
    );
    const trace = await runtime.run(
      script(`
        const left = [globalThis.left, process.env.LEFT, console.left, require('node:events').left,
          [].left, Math.left, JSON.left, require('node:fs').existsSync('left.txt'),
          Object.isFrozen(Array.prototype)];
        console.log(left.findIndex(Boolean));`),
    );
    assert.deepEqual(stdoutOf(trace), ['-1']);
  },

  async 'runs programs that change the built-ins, each after one that did so for good'(runtime) {
    for (const source of [
      'Array.prototype.toJSON = () => 1;',
      `Object.defineProperty(Object.prototype, 'toJSON', { value: () => 1 });`,
      `Object.defineProperty(String.prototype, 'split', { value: null, configurable: false });`,
      `Object.freeze(Math); require('node:querystring');`,
    ]) {
      assert.deepEqual(stdoutOf(await runtime.run(script(`${source} console.log('a')`))), ['a']);
    }
  },

  async 'stops an endless loop, keeps its output, and runs the next program'(runtime) {
    // More lines than the sandbox sends one at a time.
    const endless = script(`
      for (let i = 0; i < 25; i++) console.log('before');
      for (;;) try { for (;;); } catch {}`);
    const trace = await runtime.run(endless, { timeoutMs: 1500 });
    assert.match(trace.stop!.kind, /timeout|endless-loop/);
    assert.deepEqual([stdoutOf(trace), trace.exitCode], [Array(25).fill('before'), 1]);
    assert.deepEqual(stdoutOf(await runtime.run(script(`console.log('next')`))), ['next']);
  },

  async 'stops a flood of output'(runtime) {
    // It never exits, but falls silent past the limit: a page must read all that was sent to it.
    const trace = await runtime.run(
      script(`
        console.log('before');
        let left = 110;
        setInterval(() => left-- > 0 && console.log(('x'.repeat(999) + '\\n').repeat(100)), 1);`),
      { timeoutMs: 60_000 },
    );
    assert.deepEqual([trace.stop?.kind, stdoutOf(trace)[0]], ['output', 'before']);
  },

  async 'gives each of several calls at once its own trace'(runtime) {
    const words = ['one', 'two', 'three'];
    const runs = words.map((word) => runtime.run(script(`console.log('${word}')`)));
    assert.deepEqual((await Promise.all(runs)).flatMap(stdoutOf), words);
  },
};
