// The least of a thread that the compiler and our promises need, to test them without the loop.
import { compile, type CompileOptions } from '../../src/engine/compile/index.ts';
import {
  Halt,
  LIMITS,
  type Limits,
  meter,
  running,
  rulesFor,
  type Job,
  type Thread,
} from '../../src/engine/kernel/index.ts';
import { caught, enter, languageGlobals, leave } from '../../src/engine/language/index.ts';
import type { Belief, NodeMajor, Stop } from '../../src/trace/index.ts';
import * as backtracking from '../../src/engine/modules/regexp/backtracking.ts';

const HOST_GLOBALS =
  `Object Array String Number Boolean Symbol BigInt Math JSON Reflect Proxy RegExp Date Map Set
  WeakMap WeakSet Iterator ArrayBuffer Uint8Array Int32Array Float64Array parseInt parseFloat isNaN`.split(
    /\s+/,
  );

export interface BareOptions extends Partial<CompileOptions> {
  belief?: Belief;
  limits?: Partial<Limits>;
  node?: NodeMajor;
  globals?: Record<string, unknown>;
}

export interface BareRun {
  lines: string[];
  steps: number;
  stop?: Stop;
  /** What the program threw and did not catch. */
  thrown?: { error: unknown };
}

/** Runs a program that prints with `log` and uses no queue but the microtasks. */
export function runBare(code: string, options: BareOptions = {}): BareRun {
  const compiled = compile(code, { file: 'main.js', format: 'detect', mode: 'count', ...options });
  const run: BareRun = { lines: [], steps: 0 };
  const global: Record<string, unknown> = {
    ...Object.fromEntries(HOST_GLOBALS.map((name) => [name, Reflect.get(globalThis, name)])),
    ...languageGlobals,
    log: (...values: unknown[]) => void run.lines.push(values.map(String).join(' ')),
    ...options.globals,
  };
  global.globalThis = global;
  for (const name of Object.keys(global))
    Object.defineProperty(global, name, { enumerable: false });

  let first: Job | null = null;
  let last: Job | null = null;
  const runUntil = (done: () => boolean): void => {
    while (first && !done()) {
      const job: Job = first;
      first = job.next;
      job.run();
    }
  };
  const locals = new Map<unknown, unknown>();
  const ignore = (): void => undefined;
  running.limits = { ...LIMITS, wallMs: Infinity, ...options.limits };
  running.rules = rulesFor(options.node ?? 24, options.belief);
  running.thread = {
    require: () => backtracking,
    id: 0,
    task: 0,
    global,
    frames: [],
    context: undefined,
    clock: { now: 0, spend: ignore },
    rejections: { unhandled: ignore, handled: ignore },
    runaway: (kind: Stop['kind']) => ({ kind, message: '' }),
    runUntil,
    local(create: () => unknown) {
      if (!locals.has(create)) locals.set(create, create());
      return locals.get(create);
    },
    queueMicrotask(job: Job) {
      job.next = null;
      if (first && last) last.next = job;
      else first = job;
      last = job;
    },
  } as unknown as Thread;

  meter.reset();
  enter();
  try {
    const host = { global, importModule: ignore, imports: {}, meta: {} };
    if (compiled.format === 'module') compiled.instantiate(host).evaluate();
    else compiled.instantiate(host).call(global);
    runUntil(() => false);
  } catch (error) {
    if (error instanceof Halt) run.stop = error.stop;
    else run.thrown = { error: caught(error) };
  } finally {
    leave();
  }
  run.steps = meter.steps;
  return run;
}
