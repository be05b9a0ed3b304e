// Runs share one realm and one copy of the Node modules. Whatever a program can reach is
// photographed once, and put back after a program that changed it.

interface Snapshot {
  target: object;
  prototype: object | null;
  extensible: boolean;
  keys: (string | symbol)[];
  descriptors: PropertyDescriptor[];
}

// A program may have replaced any built-in by the time it is undone, so these are held from the
// start, and the loops below use neither iterators nor array methods.
const { ownKeys, getOwnPropertyDescriptor, getPrototypeOf, isExtensible } = Reflect;
const { defineProperty, deleteProperty, setPrototypeOf } = Reflect;
const { is } = Object;

const snapshots: Snapshot[] = [];
const known = new WeakSet<object>();

function describe(target: object, key: string | symbol): PropertyDescriptor {
  const descriptor = getOwnPropertyDescriptor(target, key) as PropertyDescriptor;
  setPrototypeOf(descriptor, null);
  return descriptor;
}

function isObject(value: unknown): value is object {
  return typeof value === 'function' || (typeof value === 'object' && value !== null);
}

/**
 * Has `target` restored after any program that changes it, and likewise the objects in its data
 * properties, `depth` levels down. A class's prototype is on the class's own level.
 */
export function guard<T>(target: T, depth = 1): T {
  if (!isObject(target) || known.has(target) || ArrayBuffer.isView(target)) return target;
  known.add(target);
  const keys = ownKeys(target);
  const descriptors = keys.map((key) => describe(target, key));
  const prototype = getPrototypeOf(target);
  snapshots.push({ target, prototype, extensible: isExtensible(target), keys, descriptors });
  descriptors.forEach(({ value }, index) => {
    if (keys[index] === 'prototype') guard(value, depth);
    else if (depth > 0) guard(value, depth - 1);
  });
  return target;
}

function matches(now: PropertyDescriptor | undefined, was: PropertyDescriptor): boolean {
  if (!now || now.enumerable !== was.enumerable || now.configurable !== was.configurable)
    return false;
  return 'value' in was
    ? is(now.value, was.value) && now.writable === was.writable
    : now.get === was.get && now.set === was.set;
}

export type Restored = 'untouched' | 'restored' | 'tainted';

function restoreOne({ target, prototype, extensible, keys, descriptors }: Snapshot): Restored {
  let touched = false;
  let mended = isExtensible(target) === extensible;
  if (getPrototypeOf(target) !== prototype) {
    touched = true;
    mended = setPrototypeOf(target, prototype) && mended;
  }
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index] as string;
    const was = descriptors[index] as PropertyDescriptor;
    if (matches(getOwnPropertyDescriptor(target, key), was)) continue;
    touched = true;
    mended = defineProperty(target, key, was) && mended;
  }
  const present = ownKeys(target);
  for (let index = 0; present.length !== keys.length && index < present.length; index++) {
    const key = present[index] as string;
    let at = 0;
    while (at < keys.length && keys[at] !== key) at++;
    if (at < keys.length) continue;
    touched = true;
    mended = deleteProperty(target, key) && mended;
  }
  if (!mended) return 'tainted';
  return touched ? 'restored' : 'untouched';
}

/** Undoes changes to guarded objects. Freezing one cannot be undone, and taints the realm. */
export function restoreGuarded(): Restored {
  let worst: Restored = 'untouched';
  for (let index = 0; index < snapshots.length; index++) {
    const result = restoreOne(snapshots[index] as Snapshot);
    if (result !== 'untouched' && worst !== 'tainted') worst = result;
  }
  return worst;
}
