import { describe, expect, test } from 'vitest';
import { programOf, recordedIn } from '../../../tests/support/corpus.ts';
import { testEngine } from '../../../tests/support/engine.ts';
import { readFileSync } from 'node:fs';
import { NODE_MAJORS, stdoutOf, type NodeMajor, type Program } from '../../trace/index.ts';
import { createEngine, MissingLibrary, type RunOptions } from '../index.ts';

const program = (source: string, node?: NodeMajor): Program => ({
  files: { 'main.cjs': source },
  entry: 'main.cjs',
  node,
});
const run = (source: string, node?: NodeMajor, options?: RunOptions) =>
  testEngine().run(program(source, node), options);

/** Runs as the page does: with no script until the engine asks for it. */
function runFetching(wanted: Program) {
  const fetched = new Map<string, string>();
  const engine = createEngine((name) => fetched.get(name));
  for (;;) {
    try {
      return { trace: engine.run(wanted), scripts: [...fetched.keys()] };
    } catch (error) {
      if (!(error instanceof MissingLibrary) || fetched.has(error.library)) throw error;
      fetched.set(error.library, readFileSync(`.build/libraries/${error.library}.js`, 'utf8'));
    }
  }
}

describe('scripts that arrive late', () => {
  test('printing strings and numbers needs none, and printing an object needs one', () => {
    expect(runFetching(program(`console.log('a', 1, -0, null)`)).scripts).toEqual([]);
    expect(runFetching(program(`console.log(new (class A {})())`)).scripts).toEqual(['base-24']);
  });

  test.each([
    ['library', 'abort-any.cjs'],
    ['library', 'clone-values.cjs'],
    ['library', 'streams-operators.mjs'],
    ['network', 'http-keep-alive-queue.cjs'],
    ['network', 'fetch-failures.mjs'],
  ])('%s/%s prints the same after every restart', (area, name) => {
    const { trace } = runFetching(programOf(area, name, 24));
    expect(stdoutOf(trace)).toEqual(recordedIn(area)[name]?.[24]?.[0]?.stdout);
  });
});

describe.each(NODE_MAJORS)('on Node %i, a run leaves nothing behind', (major) => {
  test.each([
    [`require('events').defaultMaxListeners`, `require('events').defaultMaxListeners = 1`],
    [`require('events').captureRejections`, `require('events').captureRejections = true`],
    [`typeof require('events').prototype.emit`, `require('events').prototype.emit = 1`],
    [
      `require('stream').getDefaultHighWaterMark(true)`,
      `require('stream').setDefaultHighWaterMark(true, 1)`,
    ],
    [`{ a: { b: 1 } }`, `require('util').inspect.defaultOptions.depth = 0`],
    [
      `require('util').inspect(1, { colors: true })`,
      `require('util').inspect.styles.number = 'red'`,
    ],
    [`Buffer.allocUnsafe(64).includes('secret')`, `Buffer.from('secret')`],
    [`(console.count(), 1)`, `console.count(); console.group()`],
    [`require('util').deprecate(() => 1, 'old', 'X1')()`, ``],
    [`new Buffer(1)`, ``],
    [`AbortSignal.abort().mark`, `Object.getPrototypeOf(new AbortController().signal).mark = 1`],
    [`require('http').globalAgent.maxSockets`, `require('http').globalAgent.maxSockets = 1`],
    [`require('http').globalAgent.maxSockets`, `require('http').globalAgent = {}`],
    [
      `require('net').getDefaultAutoSelectFamily()`,
      `require('net').setDefaultAutoSelectFamily(false)`,
    ],
    [
      `require('net').createServer().listen(80).unref().listening`,
      `require('net').createServer().listen(80)`,
    ],
    [`typeof Response.prototype.json`, `Response.prototype.json = 1`],
    [`process.stdout.mark`, `process.stdout.mark = 1`],
  ])('%s', (probe, change) => {
    const before = run(`console.log(${probe})`, major);
    run(change, major);
    expect(before.exitCode).toBe(0);
    expect(run(`console.log(${probe})`, major).lines).toEqual(before.lines);
    expect(testEngine().tainted).toBe(false);
  });

  test('not even one that ends inside the HTTP parser', () => {
    const serve = (handler: string) => `
      const server = require('http').createServer((req, res) => { ${handler} }).listen(80);
      require('http').get('http://127.0.0.1', (res) => { console.log(res.statusCode); process.exit(); });`;
    expect(run(serve('process.exit(3)'), major).exitCode).toBe(3);
    expect(stdoutOf(run(serve('res.end()'), major))).toEqual(['200']);
  });
});

test.each([
  [`require('child_process')`, 'node:child_process'],
  [`require('node:diagnostics_channel')`, 'node:diagnostics_channel'],
  [`new WebSocket('ws://localhost')`, 'WebSocket'],
  [`require('async_hooks').createHook({}).enable()`, 'createHook'],
  [`navigator.locks.request('a', () => {})`, 'navigator.locks'],
  [`new (require('worker_threads').Worker)('', { eval: true }).performance`, 'performance'],
  [`structuredClone(new Blob([]))`, 'Blob'],
  [`URL.createObjectURL(new Blob([]))`, 'createObjectURL'],
  [`require('os').networkInterfaces()`, 'os'],
  [`require('net').connect(80, '192.0.2.1')`, '192.0.2.1'],
  [`require('http').get('http://example.invalid/')`, 'example.invalid'],
  [`fetch('http://example.invalid/').catch(() => {})`, 'example.invalid'],
  [`fetch('https://example.invalid/').catch(() => {})`, 'example.invalid'],
])('%s is refused by name', (source, name) => {
  const { stop } = run(`try { ${source} } catch { console.log('caught') }`);
  expect(stop?.kind).toBe('refused');
  expect(stop?.message).toContain(name);
});

test.each([
  `const sink = new (require('stream').Writable)({ write() {} }), chunk = Buffer.alloc(1e6);
   for (;;) sink.write(chunk);`,
  `const source = new (require('stream').Readable)({ read() {} }), chunk = Buffer.alloc(1e6);
   for (;;) source.push(chunk);`,
  `const kept = []; for (;;) kept.push(Buffer.alloc(1e6));`,
  `Buffer.allocUnsafe(2 ** 32)`,
])('runaway memory is stopped: %s', (source) => {
  expect(run(source).stop?.kind).toBe('memory');
});

describe('wrong beliefs', () => {
  test(`a deferred emit puts off the program's listeners, and not a stream's`, () => {
    const source = `
      const bus = new (require('events'))().on('go', () => console.log('listener'));
      console.log('emitted', bus.emit('go'));
      new (require('stream').Writable)().on('go', () => console.log('stream')).emit('go');`;
    const trace = run(source, 24, { belief: 'emit-deferred' });
    expect(stdoutOf(trace)).toEqual(['emitted true', 'stream', 'listener']);
  });

  test(`a server's close event waits for the close phase`, () => {
    const name = 'net-server-close-is-a-tick.cjs';
    const belief = 'close-always-in-close-phase';
    const lines = stdoutOf(testEngine().run(programOf('core', name, 24), { belief }));
    expect(lines.slice(-3)).toEqual(['immediate', 'close event', 'close callback undefined']);
  });
});

test.each([
  "require('./rows.json')",
  "import('./rows.json', { with: { type: 'json' } })",
  "require('node:stream/consumers').json(require('node:fs').createReadStream('rows.json'))",
  "new Response(require('node:fs').readFileSync('rows.json')).json()",
  "require('./rows.cjs')",
  "eval(require('node:fs').readFileSync('rows.json', 'utf8'))",
])('parsing costs by the character: %s', (code) => {
  const stepsFor = (length: number) => {
    const rows = JSON.stringify(['x'.repeat(length)]);
    const files = { 'main.cjs': code, 'rows.json': rows, 'rows.cjs': rows };
    return testEngine().run({ files, entry: 'main.cjs' }).steps!;
  };
  expect(stepsFor(100_000) - stepsFor(0)).toBeGreaterThanOrEqual(700_000);
});
