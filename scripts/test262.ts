// Runs test262's promise and async tests through the compiler and our promises, beside this Node.
// Usage: npm run test262 -- DIR [text that a test's path must contain]
import { once } from 'node:events';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { createContext, runInContext } from 'node:vm';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { parse } from 'yaml';
import { CompileError } from '../src/engine/compile/index.ts';
import { guard, restoreGuarded } from '../src/engine/kernel/index.ts';
import { enter, intrinsics, leave, Promise as OurPromise } from '../src/engine/language/index.ts';
import { runBare } from '../tests/support/language.ts';

const SUITES = [
  'built-ins/{Promise,AsyncFunction,AsyncGeneratorFunction,AsyncGeneratorPrototype}/**',
  'built-ins/{AsyncFromSyncIteratorPrototype,Array/fromAsync}/**',
  'language/expressions/{await,async-function,async-arrow-function,async-generator}/**',
  'language/statements/{async-function,async-generator,for-await-of}/**',
  'language/{expressions,statements}/class/async-{method,gen-method}{,-static}',
];
const TARGET = 0.99;

interface Metadata {
  flags?: string[];
  includes?: string[];
  negative?: { type: string };
}

/** How a test ended: what it threw, and each argument that it gave `$DONE`. */
interface Outcome {
  thrown?: { error: unknown };
  done: Set<unknown>;
}

const [folder = '', filter = ''] = process.argv.slice(2);
if (!existsSync(join(folder, 'harness', 'assert.js'))) {
  console.error(
    'Give the folder of a copy of https://github.com/tc39/test262: npm run test262 -- DIR',
  );
  process.exit(2);
}

function onNode(code: string): Outcome {
  const done = new Set<unknown>();
  try {
    const context = createContext(
      { report: done.add.bind(done) },
      { microtaskMode: 'afterEvaluate' },
    );
    // A job goes to the queue of its handler's realm, so the handler is made inside.
    runInContext('function $DONE(error) { report(error); }', context);
    runInContext(code, context);
    return { done };
  } catch (error) {
    return { done, thrown: { error } };
  }
}

/** A test changed an intrinsic for good, so the rest need a new realm. */
let tainted = false;
const usable = (): boolean => !tainted;

function onEngine(code: string): Outcome {
  const done = new Set<unknown>();
  enter();
  try {
    const globals = { $DONE: (error: unknown) => void done.add(error) };
    const { thrown, stop } = runBare(code, { format: 'commonjs', globals });
    return { done, thrown: stop ? { error: stop.message } : thrown };
  } catch (error) {
    return {
      done,
      thrown: { error: error instanceof CompileError ? new SyntaxError(error.message) : error },
    };
  } finally {
    tainted ||= restoreGuarded() === 'tainted';
    leave();
  }
}

/** Why the test failed, or undefined. */
function faultOf({ thrown, done }: Outcome, { negative, flags }: Metadata): string | undefined {
  if (negative) {
    return (thrown?.error as Error | undefined)?.name === negative.type
      ? undefined
      : `no ${negative.type}`;
  }
  const error = thrown ? thrown.error : done.values().find(Boolean);
  if (thrown ?? error) return inspect((error as Partial<Error> | undefined)?.message ?? error);
  return flags?.includes('async') && done.size === 0 ? 'never finished' : undefined;
}

function variantsOf(text: string, { flags = [], includes = [] }: Metadata): string[] {
  const harness = ['assert.js', 'sta.js', ...includes].map((name) =>
    readFileSync(join(folder, 'harness', name), 'utf8'),
  );
  const sloppy = [...harness, text].join('\n');
  const strict = `'use strict';\n${sloppy}`;
  return flags.includes('onlyStrict')
    ? [strict]
    : flags.includes('noStrict')
      ? [sloppy]
      : [sloppy, strict];
}

interface Tally {
  run: number;
  nodePasses: number;
  bothPass: number;
  faults: string;
}

function guardIntrinsics(): void {
  const arrayIterator = Object.getPrototypeOf([].values()) as object;
  const species = Reflect.getOwnPropertyDescriptor(OurPromise, Symbol.species)?.get;
  for (const shared of [
    ...intrinsics,
    Object,
    Array,
    String,
    Number,
    Boolean,
    Symbol,
    arrayIterator,
    species,
  ])
    guard(shared);
}

/** Runs tests until they are done or the realm is tainted. */
function runTests(files: string[], tally: Tally): Tally {
  // Tests reject promises on purpose, and leave them so.
  process.on('unhandledRejection', () => undefined);
  enter();
  guardIntrinsics();
  leave();
  for (let file; usable() && (file = files[tally.run]); tally.run++) {
    const text = readFileSync(join(folder, 'test', file), 'utf8');
    const metadata = parse(/\/\*---([^]*?)---\*\//.exec(text)?.[1] ?? '{}') as Metadata;
    const variants = variantsOf(text, metadata);
    if (variants.some((code) => faultOf(onNode(code), metadata) !== undefined)) continue;
    let fault: string | undefined;
    for (const code of variants) if (usable()) fault ??= faultOf(onEngine(code), metadata);
    tally.nodePasses++;
    if (fault === undefined) tally.bothPass++;
    else tally.faults += `${file}: ${fault}\n`;
  }
  return tally;
}

const patterns = SUITES.map((suite) => `${suite}/*.js`);
const files = globSync(patterns, { cwd: join(folder, 'test') })
  .filter((name) => name.includes(filter))
  .sort();

if (isMainThread) {
  let tally: Tally = { run: 0, nodePasses: 0, bothPass: 0, faults: '' };
  while (tally.run < files.length) {
    const worker = new Worker(import.meta.filename, { argv: [folder, filter], workerData: tally });
    worker.on('error', () => undefined);
    [tally] = (await once(worker, 'message')) as [Tally];
    await worker.terminate();
  }
  const share = tally.bothPass / tally.nodePasses;
  console.log(
    `${tally.faults}\n${tally.run} tests. Node ${process.versions.node} passes ${tally.nodePasses}.`,
  );
  console.log(`Of those, the engine passes ${tally.bothPass} (${(share * 100).toFixed(2)}%).`);
  process.exitCode = share >= TARGET ? 0 : 1;
} else parentPort?.postMessage(runTests(files, workerData as Tally));
