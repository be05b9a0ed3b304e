// About how much memory a program's value holds. Nothing here runs a getter or a trap.
import { getOwnPropertyDescriptor, isArray, ownKeys } from './primitives.ts';
import { isMeasurable } from './proxies.ts';

const SLOT_BYTES = 8;
const ENTRY_BYTES = 40;
const OBJECT_BYTES = 24;
/** A long string is usually a slice or a rope of others, whose characters it shares. */
const MAX_STRING_BYTES = 256;
const SAMPLES = 3;
const SAMPLE_DEPTH = 4;
/** An object with few keys is a record, whose fields differ; one with more is a collection. */
const RECORD_KEYS = 16;
/** After this many distinct values, the estimate is taken to be right. */
const MAX_VISITS = 300_000;

/** How many values have been looked at, which is what measuring costs us. */
export const effort = { visits: 0 };

interface Contents {
  bytes: number;
  count: number;
  /** The values inside, spread evenly if there are more than `most`. */
  take(most: number): unknown[];
}

function pick(
  holder: object,
  count: number,
  most: number,
  keyAt: (index: number) => PropertyKey,
): unknown[] {
  const length = Math.min(count, most);
  return Array.from({ length }, (_, index): unknown => {
    return getOwnPropertyDescriptor(holder, keyAt(Math.floor((index * count) / length)))?.value;
  });
}

/** The size of a `Map` or `Set`, without running a subclass's own getter. Zero for anything else. */
export function entriesIn(value: object): number {
  const kind = value instanceof Map ? Map : value instanceof Set ? Set : undefined;
  return kind ? Reflect.get<{ size: number }, 'size'>(kind.prototype, 'size', value) : 0;
}

function contentsOf(value: object): Contents {
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) {
    return { bytes: value.byteLength, count: 0, take: () => [] };
  }
  if (isArray(value)) {
    // An array indexed by large ids is sparse, and its length says nothing of its size.
    const count = value.length >> 1 in value && value.length >> 2 in value ? value.length : 0;
    return { bytes: count * SLOT_BYTES, count, take: (most) => pick(value, count, most, Number) };
  }
  const entries = entriesIn(value);
  if (entries > 0) {
    const take = (most: number): unknown[] => {
      const values = (value instanceof Map ? Map : Set).prototype.values.call(value);
      return Array.from({ length: Math.min(entries, most) }, (): unknown => values.next().value);
    };
    return { bytes: entries * ENTRY_BYTES, count: entries, take };
  }
  const keys = ownKeys(value);
  const count = keys.length;
  effort.visits += count;
  const bytes = count * (count > RECORD_KEYS ? ENTRY_BYTES : SLOT_BYTES);
  return { bytes, count, take: (most) => pick(value, count, most, (index) => keys[index] ?? '') };
}

function leafBytes(value: unknown): number {
  return typeof value === 'string' ? 16 + Math.min(value.length, MAX_STRING_BYTES) : 0;
}

/** About how many bytes a value holds, from a few samples of each collection in it. */
export function estimateBytes(
  value: unknown,
  depth = SAMPLE_DEPTH,
  seen = new Set<object>(),
): number {
  if (!isMeasurable(value)) return leafBytes(value);
  if (seen.has(value)) return 0;
  seen.add(value);
  effort.visits++;
  const contents = contentsOf(value);
  const { bytes, count } = contents;
  const inside = depth > 0 ? contents.take(count > RECORD_KEYS ? SAMPLES : count) : [];
  const total = inside.reduce<number>((sum, item) => sum + estimateBytes(item, depth - 1, seen), 0);
  return OBJECT_BYTES + bytes + (total && (total * count) / inside.length);
}

/** Samples cannot see that many slots share a few large values, so a full count confirms them. */
export function reallyExceeds(root: unknown, limit: number): boolean {
  const seen = new Set([root]);
  let bytes = 0;
  for (const value of seen) {
    if (isMeasurable(value)) {
      const contents = contentsOf(value);
      bytes += OBJECT_BYTES + contents.bytes;
      // A large collection whose samples are all numbers is not worth going through.
      const samples = contents.take(RECORD_KEYS);
      const items = samples.some((item) => isMeasurable(item) || leafBytes(item) > 0)
        ? contents.take(MAX_VISITS)
        : samples;
      for (const item of items) seen.add(item);
      effort.visits += items.length;
    } else bytes += leafBytes(value);
    if (bytes > limit || seen.size > MAX_VISITS) return true;
  }
  return false;
}

const MAX_LINKS = 4e7;

const fieldOf = (node: unknown, key: PropertyKey): unknown =>
  isMeasurable(node) ? getOwnPropertyDescriptor(node, key)?.value : undefined;

function recordKeysOf(value: unknown): PropertyKey[] {
  if (!isMeasurable(value) || isArray(value) || ArrayBuffer.isView(value)) return [];
  const keys = ownKeys(value);
  effort.visits += keys.length;
  return keys.length > RECORD_KEYS ? [] : keys;
}

function chainBytes(head: unknown): number {
  const keys = recordKeysOf(head);
  const key = keys.find((name) => isMeasurable(fieldOf(fieldOf(head, name), name)));
  if (key === undefined) return 0;
  let links = 0;
  // The marker moves at each power of two, so that a ring comes back to it (Brent's method).
  for (let node = head, marker; isMeasurable(node) && links < MAX_LINKS; links++) {
    if (node === marker) return 0;
    if ((links & (links + 1)) === 0) marker = node;
    node = fieldOf(node, key);
  }
  effort.visits += links / 100;
  return links * (OBJECT_BYTES + keys.length * SLOT_BYTES);
}

/** The size of a linked list that starts at `value` or at a field of it: too deep for sampling. */
export function linkedBytes(value: unknown): number {
  return (
    chainBytes(value) ||
    Math.max(0, ...recordKeysOf(value).map((key) => chainBytes(fieldOf(value, key))))
  );
}
