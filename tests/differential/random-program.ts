import * as fc from 'fast-check';

/** One statement of a random program. Those that schedule something have a body. */
export interface Action {
  kind: string;
  ms: number;
  body: Action[];
}

const WEIGHTS = {
  log: 3,
  tick: 3,
  then: 3,
  microtask: 1,
  await: 2,
  adopt: 1,
  immediate: 4,
  timeout: 5,
  interval: 1,
  sleep: 1,
  cleared: 1,
  refreshed: 1,
  stat: 2,
  read: 2,
  block: 1,
  throw: 1,
};
/** Each of these multiplies the number of orders. */
const RACERS = new Set(['timeout', 'interval', 'sleep', 'cleared', 'refreshed', 'stat', 'read']);
const LEAVES = new Set(['log', 'block', 'throw']);

function actions(depth: number): fc.Arbitrary<Action[]> {
  const kind = fc.oneof(
    ...Object.entries(WEIGHTS).map(([name, weight]) => ({ arbitrary: fc.constant(name), weight })),
  );
  const body = depth === 0 ? fc.constant<Action[]>([]) : actions(depth - 1);
  const size = depth === 2 ? { minLength: 2, maxLength: 5 } : { maxLength: 2 };
  return fc.array(fc.record({ kind, ms: fc.constantFrom(0, 0, 1, 2, 3, 5, 10), body }), size);
}

function racersIn(list: Action[]): number {
  return list.reduce(
    (sum, { kind, body }) =>
      sum + (LEAVES.has(kind) ? 0 : Number(RACERS.has(kind)) + racersIn(body)),
    0,
  );
}

/** Programs with at most `racers` timers and file operations. */
export function sampleActions(racers: number, count: number, seed: number): Promise<Action[][]> {
  const programs = actions(2).filter((list) => racersIn(list) <= racers);
  return fc.sample(fc.noBias(programs), { numRuns: count, seed });
}

/** The statements, which use `log`, `block`, `fs` and `file`. */
export function statementsOf(list: Action[]): string {
  let count = 0;
  const render = ({ kind, ms, body }: Action): string => {
    const label = `'${kind} ${String(++count)}'`;
    const delay = String(ms);
    if (kind === 'log') return `log(${label});`;
    if (kind === 'block') return `block(${delay});`;
    if (kind === 'throw') return `if (log) throw ${label};`;
    const inner = `log(${label}); ${body.map(render).join(' ')}`;
    const callback = `() => { ${inner} }`;
    const forms: Record<string, string> = {
      tick: `process.nextTick(${callback});`,
      then: `Promise.resolve().then(${callback});`,
      microtask: `queueMicrotask(${callback});`,
      await: `(async () => { await null; ${inner} })();`,
      adopt: `(async () => Promise.resolve())().then(${callback});`,
      immediate: `setImmediate(${callback});`,
      timeout: `setTimeout(${callback}, ${delay});`,
      interval: `{ let beats = 0; const timer = setInterval(() => { if (++beats < 2) return log('beat'); clearInterval(timer); ${inner} }, ${delay}); }`,
      sleep: `new Promise((resolve) => setTimeout(resolve, ${delay})).then(${callback});`,
      cleared: `{ const timer = setTimeout(${callback}, ${delay}); setImmediate(() => clearTimeout(timer)); }`,
      refreshed: `{ const timer = setTimeout(${callback}, ${delay}); process.nextTick(() => timer.refresh()); }`,
      stat: `fs.stat(file, ${callback});`,
      read: `fs.readFile(file, ${callback});`,
    };
    return forms[kind] ?? '';
  };
  return list.map(render).join('\n');
}

/** A whole program. With `inImmediate` the statements start from a loop that is already running. */
export function sourceOf(list: Action[], format: 'cjs' | 'mjs', inImmediate = false): string {
  const statements = statementsOf(list);
  return [
    format === 'cjs'
      ? "const fs = require('node:fs'), file = __filename;"
      : "import fs from 'node:fs'; const file = import.meta.filename;",
    'const log = console.log;',
    'const block = (ms) => { const end = performance.now() + ms; while (performance.now() < end); };',
    "process.on('uncaughtException', (error) => log('caught', error));",
    "process.on('unhandledRejection', (error) => log('unhandled', error));",
    inImmediate ? `setImmediate(() => {\n${statements}\n});` : statements,
  ].join('\n');
}
