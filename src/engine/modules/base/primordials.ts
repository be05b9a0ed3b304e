import { running, TIME_ORIGIN } from '../../kernel/index.ts';
import { asyncIteratorPrototype } from '../../language/index.ts';
import { NeverCollected, NeverFinalizes } from './uncollected.ts';

type Table = Record<string, unknown>;

const now = () => Math.floor(TIME_ORIGIN + running.thread.clock.now);

/** The built-ins that Node's files use, taken by Node's own `fill`, with ours where runs need them. */
export function makePrimordials(fill: (table: Table, global: Table) => void, scope: Table): Table {
  const host = globalThis as unknown as Table;
  // `inspect` reads these names to tell built-in classes from a program's, and a browser has more.
  const names =
    `Object Function Array Number Boolean String Symbol Date RegExp JSON Math Intl Map Set
    ArrayBuffer Atomics DataView BigInt WeakMap WeakSet Proxy Reflect Iterator Int8Array Int16Array
    Int32Array Uint8Array Uint8ClampedArray Uint16Array Uint32Array Float32Array Float64Array
    BigInt64Array BigUint64Array Error AggregateError EvalError RangeError ReferenceError SyntaxError
    TypeError URIError`.split(/\s+/);
  const global: Table = {
    ...Object.fromEntries(names.map((name) => [name, host[name]])),
    ...scope,
    Float16Array: host.Float16Array ?? Uint16Array,
    WeakRef: NeverCollected,
    FinalizationRegistry: NeverFinalizes,
  };
  global.globalThis = global;
  const table: Table = {};
  fill(table, global);
  return {
    ...Object.fromEntries(Object.getOwnPropertyNames(table).map((name) => [name, table[name]])),
    AsyncIteratorPrototype: asyncIteratorPrototype,
    Date: new Proxy(Date, {
      construct: (Host, args) => Reflect.construct(Host, args.length > 0 ? args : [now()]) as Date,
    }),
    DateNow: now,
    MathRandom: () => running.thread.world.random(),
    ArrayFromAsync: (...args: unknown[]) =>
      Reflect.apply(Reflect.get(Array, 'fromAsync') as () => unknown, Array, args) as unknown,
  };
}
