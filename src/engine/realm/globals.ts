import { guard, running, TIME_ORIGIN } from '../kernel/index.ts';
import { intrinsics, languageGlobals } from '../language/index.ts';
import { define } from '../language/primitives.ts';
import { LIBRARY_GLOBALS, words, type Library } from '../library/index.ts';
import { queueMicrotask, timerGlobals } from '../loop/timer-api.ts';
import { GLOBAL_SINCE } from './newer-built-ins.ts';
import { seededMath, VirtualDate } from './virtual-time.ts';

/** The host's globals that neither schedule anything nor reach outside. No others are visible. */
const HARMLESS = words(`
  Array ArrayBuffer BigInt BigInt64Array BigUint64Array Boolean DataView DisposableStack
  Float16Array Float32Array Float64Array Infinity Int16Array Int32Array Int8Array Intl Iterator
  JSON Map NaN Number Object Reflect RegExp Set String SuppressedError Symbol Uint16Array Uint32Array Uint8Array
  Uint8ClampedArray WeakMap WeakRef WeakSet decodeURI decodeURIComponent encodeURI
  encodeURIComponent escape isFinite isNaN parseFloat parseInt undefined unescape`);

const PERFORMANCE_MEMBERS = words(`
  clearMarks clearMeasures eventLoopUtilization getEntries getEntriesByName getEntriesByType mark
  measure nodeTiming timerify toJSON`);

const host = globalThis as unknown as Record<string, unknown>;
const { getPrototypeOf } = Object;

/** Prototypes that no global names. */
function hiddenIntrinsics(): unknown[] {
  const generator = getPrototypeOf(function* (): Generator {}) as { prototype: object };
  const iterators = [
    [].values(),
    new Map().values(),
    new Set().values(),
    ''[Symbol.iterator](),
    ''.matchAll(/./g),
  ];
  const prototypes = iterators.map((iterator) => getPrototypeOf(iterator) as object);
  return [
    generator,
    getPrototypeOf(Int8Array),
    ...prototypes,
    getPrototypeOf(prototypes[0]),
    Function.prototype,
  ];
}

/** Only what goes beyond reading the clock loads `perf_hooks`. */
function lightPerformance(library: Library): object {
  const performance = { now: (): number => running.thread.clock.read(), timeOrigin: TIME_ORIGIN };
  for (const name of PERFORMANCE_MEMBERS) {
    const get = (): unknown => {
      const whole = (library.require('perf_hooks') as { performance: Record<string, unknown> })
        .performance;
      const member = whole[name];
      return typeof member === 'function' ? (member.bind(whole) as unknown) : member;
    };
    Object.defineProperty(performance, name, { configurable: true, get });
  }
  return performance;
}

function defineLazy(target: object, name: string, load: () => unknown): void {
  const keep = (owner: object, value: unknown): unknown => {
    define(owner, name, value);
    return value;
  };
  Object.defineProperty(target, name, {
    configurable: true,
    get(this: object): unknown {
      return keep(this, load());
    },
    set(this: object, value: unknown): void {
      keep(this, value);
    },
  });
}

/** Returns the maker of each thread's `globalThis`, which inherits all that a program starts with. */
export function globalsFor(library: Library, process: object): () => Record<string, unknown> {
  const values: Record<string, unknown> = {
    ...Object.fromEntries(
      HARMLESS.filter((name) => name in host).map((name) => [name, host[name]]),
    ),
    ...languageGlobals,
    ...timerGlobals,
    Date: VirtualDate,
    Math: seededMath,
    console: library.console,
    performance: lightPerformance(library),
    process,
    queueMicrotask,
  };
  const shared: object = Object.defineProperty({}, Symbol.toStringTag, { value: 'global' });
  for (const name of [...HARMLESS, ...LIBRARY_GLOBALS, ...Object.keys(values)]) {
    if (library.major < (GLOBAL_SINCE[name] ?? 0)) continue;
    // One that neither the host nor a library supplies is refused.
    if (name in values) define(shared, name, values[name]);
    else defineLazy(shared, name, () => library.global(name));
  }
  for (const reachable of [...Object.values(values), ...intrinsics, ...hiddenIntrinsics()])
    guard(reachable, 0);
  guard(shared, 0);

  return () => {
    const global = Object.create(shared) as Record<string, unknown>;
    global.globalThis = global.global = global;
    return global;
  };
}
