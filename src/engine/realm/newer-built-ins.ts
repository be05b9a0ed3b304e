// What one major has and another lacks, so that a program which tests for a built-in takes the same
// branch as on Node.
import { running } from '../kernel/index.ts';
import { languageGlobals } from '../language/index.ts';
import { words } from '../library/index.ts';
import { seededMath } from './virtual-time.ts';

const firstIn = (major: number, names: string): [string, number][] =>
  words(names).map((name) => [name, major]);

/** The first major that has each of the globals that Node 22 lacks. */
export const GLOBAL_SINCE = Object.fromEntries([
  ...firstIn(
    24,
    'AsyncDisposableStack CloseEvent DisposableStack Float16Array SuppressedError URLPattern',
  ),
  ...firstIn(26, 'ErrorEvent QuotaExceededError Storage Temporal localStorage sessionStorage'),
]);

/** Methods that Node 22 lacks, each with the first major that has it. */
const NEWER: [since: number, holder: object, names: string][] = [
  [24, languageGlobals.Promise, 'try'],
  [24, languageGlobals.Error, 'isError'],
  [24, RegExp, 'escape'],
  [24, seededMath, 'f16round'],
  [24, DataView.prototype, 'getFloat16 setFloat16'],
  [26, Iterator, 'concat'],
  [26, Map.prototype, 'getOrInsert getOrInsertComputed'],
  [26, WeakMap.prototype, 'getOrInsert getOrInsertComputed'],
  [26, Uint8Array, 'fromBase64 fromHex'],
  [26, Uint8Array.prototype, 'toBase64 toHex setFromBase64 setFromHex'],
  [Infinity, seededMath, 'sumPrecise'],
];

const METHODS = NEWER.flatMap(([since, holder, names]) =>
  words(names)
    .filter((name) => Object.hasOwn(holder, name))
    .map((name) => ({ since, holder, name, method: Reflect.get(holder, name) as unknown })),
);

// A program may have replaced any built-in by the time these are put back.
const { set } = Reflect;

/** Runs `body` with the later majors' methods blanked. Deleting them would slow their holders. */
export function withoutNewerBuiltIns(body: () => void): void {
  const hidden = METHODS.filter(({ since }) => since > running.rules.node);
  for (const { holder, name } of hidden) set(holder, name, undefined);
  try {
    body();
  } finally {
    for (let index = 0, entry; (entry = hidden[index]); index++) {
      set(entry.holder, entry.name, entry.method);
    }
  }
}
