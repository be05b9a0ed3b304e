import { running } from '../../kernel/index.ts';
import { markHandled, promiseState, proxies } from '../../language/index.ts';
import type { Internals } from '../../library/bundle.ts';

const ONLY_ENUMERABLE = 2;
const SKIP_SYMBOLS = 16;
const PROMISE_STATES = ['pending', 'fulfilled', 'rejected'];

const isIndex = (key: PropertyKey) => typeof key === 'string' && /^(0|[1-9]\d*)$/.test(key);

function getOwnNonIndexProperties(value: object, filter: number): PropertyKey[] {
  // Listing a large buffer's indexes only to drop them would take seconds.
  const huge = ArrayBuffer.isView(value) && value.byteLength > 1e5;
  const keys = huge ? Object.getOwnPropertySymbols(value) : Reflect.ownKeys(value);
  return keys.slice(keys.findLastIndex(isIndex) + 1).filter((key) => {
    if (filter & SKIP_SYMBOLS && typeof key === 'symbol') return false;
    return !(filter & ONLY_ENUMERABLE) || Object.prototype.propertyIsEnumerable.call(value, key);
  });
}

/** No engine lets JavaScript look into an iterator, so this empties it and has it replay. */
function previewEntries(iterator: Iterable<unknown>, withKind?: boolean): unknown {
  if (!(Symbol.iterator in iterator)) return [];
  const items = [...iterator];
  const replay = items.values();
  Object.defineProperty(iterator, 'next', { value: () => replay.next(), configurable: true });
  const pairs = items.length > 0 && items.every((item) => Array.isArray(item) && item.length === 2);
  const entries = pairs ? items.flat() : items;
  return withKind ? [entries, pairs] : entries;
}

/** Node's `src/node_util.cc`. */
export function utilBinding(library: Internals): object {
  return {
    constants: {
      kPending: 0,
      kFulfilled: 1,
      kRejected: 2,
      ALL_PROPERTIES: 0,
      ONLY_ENUMERABLE,
      SKIP_SYMBOLS,
    },
    privateSymbols: {
      arrow_message_private_symbol: Symbol('arrow'),
      decorated_private_symbol: Symbol('decorated'),
      untransferable_object_private_symbol: Symbol('untransferable'),
    },
    getOwnNonIndexProperties,
    previewEntries,
    getPromiseDetails(promise: object) {
      const { state, value } = promiseState(promise);
      return [PROMISE_STATES.indexOf(state), value];
    },
    markPromiseAsHandled: markHandled,
    getProxyDetails: (value: object, both = true) =>
      both ? proxies.get(value) : proxies.get(value)?.[0],
    getConstructorName: (value: object) => (Array.isArray(value) ? 'Array' : 'Object'),
    isInsideNodeModules: () => false,
    getSharedArrayBufferGrowable: () => false,
    sleep(ms: number) {
      running.thread.clock.spend({ min: ms, usual: ms, max: ms });
    },
    defineLazyProperties(target: object, id: string, keys: string[], enumerable = true) {
      for (const key of keys) {
        Object.defineProperty(target, key, {
          enumerable,
          configurable: true,
          get: () => (library.require(id) as Record<string, unknown>)[key],
          set(value: unknown) {
            Object.defineProperty(target, key, { value, writable: true });
          },
        });
      }
    },
  };
}
