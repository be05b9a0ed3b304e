import { describe, expect, test } from 'vitest';
import { testEngine } from '../../tests/support/engine.ts';
import { stdoutOf } from '../trace/index.ts';

// A lower step limit keeps these quick; the causes are told apart the same way at the real one.
const run = (source: string, maxSteps = 5e7) =>
  testEngine().run(
    { files: { 'main.cjs': `console.log('before');\n${source}` }, entry: 'main.cjs' },
    { maxSteps, wallMs: 60_000 },
  );

describe('a runaway keeps its output and names its cause', () => {
  test.each([
    ['while (true);', 'endless-loop', /endless loop/],
    [
      'for (;;) try { for (;;); } catch { console.log("caught") } finally { console.log("finally") }',
      'endless-loop',
      /endless loop/,
    ],
    ['while (Date.now() > 0);', 'endless-loop', /endless loop/],
    [
      'setTimeout(function report() {}, 5); (function spin() { process.nextTick(spin) })()',
      'starvation',
      /Tick starvation.*5 ms setTimeout callback report/,
    ],
    [
      'setImmediate(function save() {}); (async () => { for (;;) await 0 })()',
      'starvation',
      /Microtask starvation.*setImmediate callback save/,
    ],
    [
      'queueMicrotask(() => {}); (function spin() { process.nextTick(spin) })()',
      'starvation',
      /1 promise callback/,
    ],
    ['setInterval(function beat() {}, 1000)', 'never-ends', /1000 ms setInterval callback beat/],
    ['(function again() { setImmediate(again) })()', 'never-ends', /setImmediate/],
    ['new MessageChannel().port1.on("message", () => {})', 'never-ends', /port/],
    ['Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)', 'never-ends', /Atomics.wait/],
    ['/^(a+)+$/.test("a".repeat(50) + "!")', 'regexp', /regular expression/],
    ['require("node:child_process")', 'refused', /child_process/],
    [
      'try { process.memoryUsage() } catch { console.log("caught") }',
      'refused',
      /process.memoryUsage/,
    ],
  ])('%s', (source, kind, message) => {
    const trace = run(source);
    expect(trace.stop).toMatchObject({ kind, message: expect.stringMatching(message) });
    expect(stdoutOf(trace)).toEqual(['before']);
    expect(trace.exitCode).toBe(1);
    expect(run('').stop).toBeUndefined();
  });

  test('running out of real time while the loop turns proves nothing', () => {
    const files = {
      'main.cjs': '(function again() { for (let n = 0; n < 1e4; n++); setImmediate(again) })()',
    };
    expect(testEngine().run({ files, entry: 'main.cjs' }, { wallMs: 0 }).stop?.kind).toBe(
      'timeout',
    );
  });

  const worker = (code: string, rest = '') =>
    `const worker = new (require('worker_threads').Worker)(${JSON.stringify(code)}, { eval: true }); ${rest}`;

  test.each([
    ['waits for it', worker('for (;;);'), 'endless-loop'],
    [
      'outlasts the limit',
      worker('for (;;);', 'setTimeout(() => worker.terminate(), 1e8)'),
      'endless-loop',
    ],
    [
      'shares memory',
      worker('for (;;);', 'new SharedArrayBuffer(4); setTimeout(() => worker.terminate(), 60)'),
      'refused',
    ],
  ])('a worker’s endless loop stops the run when its parent %s', (_, source, kind) => {
    expect(run(source).stop?.kind).toBe(kind);
  });

  test('a flood of output', () => {
    const trace = run('for (;;) console.log("again")', Infinity);
    expect(trace.stop?.kind).toBe('output');
    expect(trace.lines).toHaveLength(50_000);
  });

  test('a refusal and a syntax error give their line', () => {
    expect(run('\nrequire("node:vm")').stop?.site).toEqual({ file: 'main.cjs', line: 3 });
    expect(run('\n\nlet = = 1').stop).toMatchObject({ kind: 'syntax', site: { line: 4 } });
  });
});

describe('one run leaves nothing for the next', () => {
  test.each([
    ['globalThis.left = 1; sloppy = 2', 'typeof left + typeof sloppy'],
    ['Array.prototype.left = 1; Object.prototype.also = 1', 'String([].left) + {}.also'],
    [
      'Promise.prototype.then = null; Date.now = null; Math.random = null',
      'typeof Promise.resolve().then + typeof Date.now + Math.random()',
    ],
    [
      'process.env.LEFT = 1; process.left = 1; process.on("x", () => {})',
      'String(process.env.LEFT) + process.left + process.listenerCount("x")',
    ],
    [
      'require("events").defaultMaxListeners = 1; require("fs").stat = 0',
      'require("events").defaultMaxListeners + typeof require("fs").stat',
    ],
    ['require("fs").writeFileSync("left", "")', 'require("fs").existsSync("left")'],
  ])('%s', (change, look) => {
    const before = run(`console.log(${look})`);
    expect(run(change).exitCode).toBe(0);
    expect(run(`console.log(${look})`).lines).toEqual(before.lines);
    expect(testEngine().tainted).toBe(false);
  });

  test('nor does one that breaks the runtime, which names the cause', () => {
    expect(() => run('Array.prototype.push = null; console.log(1)')).toThrow('replaced a built-in');
    expect(stdoutOf(run(''))).toEqual(['before']);
  });

  test('nor does one schedule, even when only a later one makes the change', () => {
    const source = `
      console.log(String([].left));
      let timerRan = false;
      setTimeout(() => { timerRan = true; console.log('timer'); });
      setImmediate(() => { console.log('immediate'); if (!timerRan) Array.prototype.left = 1; });
      setTimeout(() => console.log('two'), 2);
      setTimeout(() => console.log('three'), 3);`;
    const { orders } = testEngine().orders({ files: { 'main.cjs': source }, entry: 'main.cjs' });
    expect(orders.length).toBeGreaterThan(1);
    expect(new Set(orders.map(({ stdout }) => stdout[0]))).toEqual(new Set(['undefined']));
  });

  test('nor does one call of a series, to the next call or to the code between them', () => {
    const results = testEngine().inSeries(() =>
      ['', 'Array.prototype.toReversed = null', 'console.log(typeof [].toReversed)'].map(
        (source) => stdoutOf(run(source)).toReversed()[0],
      ),
    );
    expect(results).toEqual(['before', 'before', 'function']);
  });
});
