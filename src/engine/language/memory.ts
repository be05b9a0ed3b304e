// Stops runaway growth. A browser gives a worker no way to read its heap, and a count of
// allocations cannot tell garbage from a leak, so the containers that a program adds to are weighed.
import { meter, running } from '../kernel/index.ts';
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
const STEPS_BETWEEN = 8e6;
/** Weighing may take about this share of the time between two weighings. */
const STEPS_PER_VISIT = 3000;
const MAX_FLATTENED = 2 ** 27;

let visits = 0;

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

function contentsOf(value: object): Contents {
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) {
    return { bytes: value.byteLength, count: 0, take: () => [] };
  }
  if (isArray(value)) {
    // An array indexed by large ids is sparse, and its length says nothing of its size.
    const count = value.length >> 1 in value && value.length >> 2 in value ? value.length : 0;
    return { bytes: count * SLOT_BYTES, count, take: (most) => pick(value, count, most, Number) };
  }
  if (value instanceof Map || value instanceof Set) {
    const take = (most: number): unknown[] => {
      const values = (value instanceof Map ? Map : Set).prototype.values.call(value);
      return Array.from({ length: Math.min(value.size, most) }, (): unknown => values.next().value);
    };
    return { bytes: value.size * ENTRY_BYTES, count: value.size, take };
  }
  const keys = ownKeys(value);
  const count = keys.length;
  visits += count;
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
  visits++;
  const contents = contentsOf(value);
  const { bytes, count } = contents;
  const inside = depth > 0 ? contents.take(count > RECORD_KEYS ? SAMPLES : count) : [];
  const total = inside.reduce<number>((sum, item) => sum + estimateBytes(item, depth - 1, seen), 0);
  return OBJECT_BYTES + bytes + (total && (total * count) / inside.length);
}

/** Samples cannot see that many slots share a few large values, so a full count confirms them. */
function reallyExceeds(root: unknown, limit: number): boolean {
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
      visits += items.length;
    } else bytes += leafBytes(value);
    if (bytes > limit || seen.size > MAX_VISITS) return true;
  }
  return false;
}

const MAX_LINKS = 4e7;

/** The size of a linked list that starts at `head`, which is too deep for sampling. */
function chainBytes(head: unknown): number {
  if (!isMeasurable(head) || isArray(head) || ArrayBuffer.isView(head)) return 0;
  const linkOf = (node: unknown, key: PropertyKey): unknown =>
    isMeasurable(node) ? getOwnPropertyDescriptor(node, key)?.value : undefined;
  const keys = ownKeys(head);
  const key =
    keys.length > RECORD_KEYS
      ? undefined
      : keys.find((name) => isMeasurable(linkOf(linkOf(head, name), name)));
  if (key === undefined) return 0;
  let links = 0;
  // The marker moves at each power of two, so that a ring comes back to it (Brent's method).
  for (let node: unknown = head, marker; isMeasurable(node) && links < MAX_LINKS; links++) {
    if (node === marker) return 0;
    if ((links & (links + 1)) === 0) marker = node;
    node = linkOf(node, key);
  }
  visits += links / 100;
  return links * (OBJECT_BYTES + keys.length * SLOT_BYTES);
}

interface Weighings {
  /** By place in the program: the step count from which it may weigh again. */
  due: Map<number, number>;
}
const createWeighings = (): Weighings => ({ due: new Map() });

/** Called when the fuel runs out, with the variables in sight that the program makes larger. */
export function weigh(place: number, ...values: unknown[]): void {
  const { due } = running.thread.local(createWeighings);
  if (meter.steps < (due.get(place) ?? 0)) return;
  visits = 0;
  for (const value of values) {
    if (typeof value === 'string' && value.length < MAX_FLATTENED) {
      // Reading a character joins the pieces of a built-up string, which are far larger than it.
      /./.test(value);
      visits += value.length >> 8;
    }
    meter.admit(chainBytes(value));
    const bytes = estimateBytes(value);
    if (bytes > running.limits.bytes && reallyExceeds(value, running.limits.bytes))
      meter.admit(bytes);
  }
  due.set(place, meter.steps + Math.max(STEPS_BETWEEN, visits * STEPS_PER_VISIT));
}
