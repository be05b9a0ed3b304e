// What built-ins cost, by the size of their operands. The compiler calls these around the
// learner's own calls, so the host's methods stay as they are. Rates are nanoseconds on Node 24.
import { meter, running } from '../kernel/index.ts';
import { getOwnPropertyDescriptor, isArray } from './primitives.ts';
import { isMeasurable } from './proxies.ts';
import { entriesIn, estimateBytes } from './sizes.ts';

/** Beyond this many elements a collection leaves the young heap and the cache. */
const LARGE = 8192;
const LARGE_FACTOR = 3;

function countOf(value: unknown): number {
  if (!isMeasurable(value)) return 0;
  if (isArray(value)) return value.length;
  // Typed elements are copied in bulk, and are not garbage for the collector to trace.
  if (ArrayBuffer.isView(value)) return value.byteLength / 32;
  return entriesIn(value);
}

/** Charges for building `value`: so much for each element, or for each character of a string. */
function made<T>(value: T, perElement: number, perCharacter: number): T {
  if (typeof value === 'string') meter.charge(value.length * perCharacter);
  else {
    const count = countOf(value);
    if (count > LARGE) meter.admit(count * 8);
    meter.charge(count * perElement * (count > LARGE ? LARGE_FACTOR : 1));
  }
  return value;
}

/** Objects with this many keys are hash tables, which are far slower to list and to copy. */
const DICTIONARY_KEYS = 128;

function chargeKeys(count: number, perKey: number): void {
  meter.charge(
    count *
      (count < DICTIONARY_KEYS ? perKey / 12 : count > LARGE ? perKey * LARGE_FACTOR : perKey),
  );
}

function scanRate(haystack: unknown, needle: unknown): number {
  // A `Buffer` searches its bytes in bulk.
  if (ArrayBuffer.isView(haystack)) return 'readUInt8' in haystack ? 0.01 : 0.35;
  return typeof haystack === 'string' ? 0.2 : typeof needle === 'string' ? 1 : 0.1;
}

function lengthOf(haystack: unknown): number {
  if (ArrayBuffer.isView(haystack)) return (haystack as Partial<Uint8Array>).length ?? 0;
  return typeof haystack === 'string' ? haystack.length : countOf(haystack);
}

function startOf(from: unknown, length: number, otherwise: number): number {
  if (typeof from !== 'number' || Number.isNaN(from)) return otherwise;
  return from < 0 ? Math.max(length + from, 0) : Math.min(from, length);
}

function indexOf<T>(found: T, haystack: unknown, needle: unknown, from: unknown): T {
  const length = lengthOf(haystack);
  const end = typeof found === 'number' && found >= 0 ? Math.min(found, length) : length;
  meter.charge(Math.max(end - startOf(from, length, 0), 0) * scanRate(haystack, needle));
  return found;
}

/** Searching again, to learn where `includes` stopped, is not worth it below this length. */
const SHORT = 64;
// eslint-disable-next-line @typescript-eslint/unbound-method -- called on the haystack
const [arrayIndexOf, stringIndexOf] = [Array.prototype.indexOf, String.prototype.indexOf];

/** 2⁶⁴, its square, and so on. Comparing with these sizes a BigInt without reading its digits. */
const magnitudes = [1n << 64n];
const MAX_MAGNITUDES = 18;

function wordsOf(value: bigint): number {
  const size = value < 0n ? -value : value;
  let index = 0;
  while (index < MAX_MAGNITUDES && size >= (magnitudes[index] ??= 1n << BigInt(64 << index)))
    index++;
  return 0.75 * 2 ** index;
}

/** Steps for each character of text that is parsed, as JSON or as code, or written as JSON. */
export const PER_CHARACTER = { parsed: 7, written: 3.5 };

/** Loading locale data, charged once for each thread: 8 ms for a collator and about 16 for a format. */
const loadLocale = (): void => running.thread.clock.spend({ min: 0, usual: 12, max: 20 });

const { parse, stringify } = JSON;

/** `JSON` for the loader and Node's modules, whose calls the compiler does not charge. */
export const chargedJson = {
  parse: (text: string): unknown => parse(made(text, 0, PER_CHARACTER.parsed)),
  stringify: (...args: Parameters<typeof stringify>): string =>
    made(stringify(...args), 0, PER_CHARACTER.written),
};

export const costs = {
  made,
  indexOf,

  /** Arithmetic, in a file that mentions BigInt. */
  calculated<T>(result: T): T {
    if (typeof result === 'bigint') meter.charge(8 + wordsOf(result));
    return result;
  },

  includes<T>(found: T, haystack: unknown, needle: unknown): T {
    let at = -1;
    if (found === true && lengthOf(haystack) > SHORT) {
      if (isArray(haystack) || ArrayBuffer.isView(haystack))
        at = arrayIndexOf.call(haystack, needle);
      else
        at =
          typeof haystack === 'string' && typeof needle === 'string'
            ? stringIndexOf.call(haystack, needle)
            : 0;
    }
    indexOf(at, haystack, needle, 0);
    return found;
  },

  lastIndexOf<T>(found: T, haystack: unknown, needle: unknown, from: unknown): T {
    const length = lengthOf(haystack);
    const end = typeof found === 'number' && found >= 0 ? found : 0;
    const rate = ArrayBuffer.isView(haystack) ? scanRate(haystack, needle) : 1;
    meter.charge(Math.max(startOf(from, length, length) - end, 0) * rate);
    return found;
  },

  /** `shift` and `unshift` move every element. */
  shift<T>(result: T, list: unknown): T {
    meter.charge(isArray(list) ? countOf(list) * 0.08 : 0);
    return result;
  },

  splice<T>(removed: T, list: unknown, from: unknown): T {
    const length = countOf(list);
    meter.charge((length - startOf(from, length, 0)) * 0.2);
    return made(removed, 0.7, 0);
  },

  /** With a comparator the comparisons count themselves, so nearly sorted input stays cheap. */
  sort<T>(sorted: T, _list: unknown, comparator: unknown): T {
    const count = lengthOf(sorted);
    const perComparison = ArrayBuffer.isView(sorted) ? 2.5 : 9;
    meter.charge(count * (comparator ? 10 : perComparison * Math.log2(count + 1)));
    return sorted;
  },

  /** `Object.keys` and its kin. */
  listed<T>(list: T, perKey: number): T {
    chargeKeys(countOf(list), perKey);
    return list;
  },

  /** Object spread, `Object.fromEntries`, and the sources of `Object.assign`. */
  copied<T>(object: T): T {
    if (isMeasurable(object)) chargeKeys(Object.keys(object).length, 150);
    return object;
  },

  cloned<T>(value: T): T {
    meter.charge(estimateBytes(value) * 3);
    return value;
  },

  localized<T>(value: T, steps = 0): T {
    meter.charge(steps);
    running.thread.local(loadLocale);
    return value;
  },

  /** Comes before `fill` or `Array.from`, which could exhaust the heap within the one call. */
  reserve<T>(value: T): T {
    const length: unknown = isMeasurable(value) && getOwnPropertyDescriptor(value, 'length')?.value;
    if (typeof length === 'number' && length > LARGE && length < 2 ** 32) meter.admit(length * 8);
    return value;
  },
};
