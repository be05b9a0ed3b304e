import { running } from '../kernel/index.ts';
import { languageGlobals } from '../language/index.ts';

/** Methods that Node 22 lacks, each with the first major that has it. */
const METHODS = (
  [
    [24, languageGlobals.Promise, 'try'],
    [24, languageGlobals.Error, 'isError'],
    [24, RegExp, 'escape'],
    [26, Map.prototype, 'getOrInsert getOrInsertComputed'],
    [26, WeakMap.prototype, 'getOrInsert getOrInsertComputed'],
    [26, Uint8Array, 'fromBase64 fromHex'],
    [26, Uint8Array.prototype, 'toBase64 toHex setFromBase64 setFromHex'],
  ] as [number, object, string][]
).flatMap(([since, holder, names]) =>
  names
    .split(' ')
    .filter((name) => Object.hasOwn(holder, name))
    .map((name) => ({ since, holder, name, method: Reflect.get(holder, name) as unknown })),
);

// A program may have replaced any built-in by the time these are put back.
const { set } = Reflect;

/**
 * Runs `body` without the methods that the modelled major lacks, so that a program which tests for
 * one takes the same branch as on Node. They are blanked, since deleting would slow their holders.
 */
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
