// Held from the start, because a program may replace any of them while the language still runs.
export const { apply, construct, defineProperty, getOwnPropertyDescriptor } = Reflect;
export const { getPrototypeOf, ownKeys, setPrototypeOf } = Reflect;
export const { isArray } = Array;

export type AnyFunction = (this: unknown, ...args: unknown[]) => unknown;
export type AnyObject = Record<PropertyKey, unknown>;

export function isObject(value: unknown): value is AnyObject {
  return typeof value === 'object' ? value !== null : typeof value === 'function';
}

export function isFunction(value: unknown): value is AnyFunction {
  return typeof value === 'function';
}

/** Defines a property as built-in methods are defined, or read-only as `name` and tags are. */
export function define(target: object, key: PropertyKey, value: unknown, writable = true): void {
  defineProperty(target, key, { value, writable, enumerable: false, configurable: true });
}

/** Copies methods and accessors onto a built-in, where they are not enumerable. */
export function defineAll(target: object, members: object): void {
  for (const key of ownKeys(members)) {
    defineProperty(target, key, { ...getOwnPropertyDescriptor(members, key), enumerable: false });
  }
}

/** Gives a constructor its name, which minifying would lose, its length and its prototype. */
export function defineConstructor(
  target: object,
  name: string,
  length: number,
  prototype: object,
): void {
  define(target, 'name', name, false);
  define(target, 'length', length, false);
  defineProperty(target, 'prototype', { value: prototype, writable: false });
}

/** Reads a data property, own or inherited, without running a getter. */
export function peek(target: object | null, key: PropertyKey): unknown {
  for (let holder = target; holder; holder = getPrototypeOf(holder)) {
    const found = getOwnPropertyDescriptor(holder, key);
    if (found) return found.value;
  }
  return undefined;
}

/** A value as V8's error messages show it. */
export function shown(value: unknown): string {
  if (typeof value === 'function' || !isObject(value)) return String(value);
  const maker = peek(value, 'constructor');
  const plain = peek(value, 'toString') === peek(Object.prototype, 'toString');
  if (plain && isFunction(maker) && maker.name) return `#<${maker.name}>`;
  const tag = peek(value, Symbol.toStringTag);
  return `[object ${typeof tag === 'string' ? tag : isArray(value) ? 'Array' : 'Object'}]`;
}

// WebKit lacks these, and Node 22 supplies them in the same way.
for (const name of ['dispose', 'asyncDispose'])
  if (!(name in Symbol)) define(Symbol, name, Symbol.for(`nodejs.${name}`), false);
