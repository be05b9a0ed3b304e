// Makes a lowered generator function into the async function that the source defined.
import { asyncGeneratorPrototype, createAsyncGenerator } from './async-generator.ts';
import { generatorFunctionPrototype, rejectedWith, runAsync, type Body } from './coroutine.ts';
import { caught } from './errors.ts';
import {
  apply,
  define,
  defineProperty,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  isFunction,
  isObject,
  ownKeys,
  setPrototypeOf,
  type AnyFunction,
  type AnyObject,
} from './primitives.ts';
import { readMarker, type Definition } from './sources.ts';

export const asyncFunctionPrototype = Object.create(Function.prototype) as object;
define(asyncFunctionPrototype, Symbol.toStringTag, 'AsyncFunction', false);

export const asyncGeneratorFunctionPrototype = Object.create(Function.prototype) as object;
define(asyncGeneratorFunctionPrototype, 'prototype', asyncGeneratorPrototype, false);
define(asyncGeneratorFunctionPrototype, Symbol.toStringTag, 'AsyncGeneratorFunction', false);
define(asyncGeneratorPrototype, 'constructor', asyncGeneratorFunctionPrototype, false);

/** `outer` is how a named function expression, or a private method, finds its async self. */
type Lowered = ((...args: unknown[]) => Body) & { outer?: AnyFunction };

// A constructor that returns its argument lets a subclass put private fields on any object.
const Stamp = function (target: object): object {
  return target;
} as unknown as new (target: object) => object;

class AsyncBrand extends Stamp {
  readonly #lowered: Lowered;

  constructor(outer: object, lowered: Lowered) {
    super(outer);
    this.#lowered = lowered;
  }

  static readonly loweredOf = (value: unknown): Lowered | undefined => {
    return isFunction(value) && #lowered in value ? value.#lowered : undefined;
  };
}

export const { loweredOf } = AsyncBrand;

function finish(outer: AnyFunction, lowered: Lowered, prototype: object): AnyFunction {
  // Otherwise every closure makes a prototype of its own when it is first called.
  lowered.prototype = generatorFunctionPrototype.prototype;
  if (lowered.length > 0) define(outer, 'length', lowered.length, false);
  setPrototypeOf(outer, prototype);
  new AsyncBrand(outer, lowered);
  lowered.outer = outer;
  return outer;
}

/** `lexical` is what an arrow's body gets as `this`, to reach the `this` and `super` around it. */
export function asyncFunction(
  lowered: Lowered,
  name: string,
  definition?: Definition,
  lexical?: object,
): AnyFunction {
  // A method, because an async function is no constructor and has no `prototype`.
  const outer = {
    [name](this: unknown, ...args: unknown[]): unknown {
      let body: Body;
      try {
        body = apply(lowered, lexical ?? this, args);
      } catch (error) {
        return rejectedWith(caught(error));
      }
      return runAsync(body, name, definition, this);
    },
  }[name] as AnyFunction;
  return finish(outer, lowered, asyncFunctionPrototype);
}

export function asyncGeneratorFunction(
  lowered: Lowered,
  name: string,
  definition?: Definition,
): AnyFunction {
  const outer = {
    [name](this: unknown, ...args: unknown[]): unknown {
      const body = apply(lowered, this, args);
      const prototype: unknown = outer.prototype;
      const usable = isObject(prototype) ? prototype : asyncGeneratorPrototype;
      return createAsyncGenerator(usable, body, name, definition, this);
    },
  }[name] as AnyFunction;
  defineProperty(outer, 'prototype', {
    value: Object.create(asyncGeneratorPrototype),
    writable: true,
  });
  return finish(outer, lowered, asyncGeneratorFunctionPrototype);
}

/** The async method that `method` was lowered from, if it was. */
export function asyncMethod(method: Lowered, name = method.name): AnyFunction | undefined {
  if (method.outer) return method.outer;
  const { lowered, definition } = readMarker(method);
  if (!lowered) return undefined;
  return (lowered === 'a' ? asyncFunction : asyncGeneratorFunction)(method, name, definition);
}

/** Lowered methods are defined in place, which keeps `super` and their keys, and replaced here. */
export function asyncMethods<T extends object>(holder: T): T {
  for (const key of ownKeys(holder)) {
    const method: unknown = getOwnPropertyDescriptor(holder, key)?.value;
    if (!isFunction(method) || getPrototypeOf(method) !== generatorFunctionPrototype) continue;
    const value = asyncMethod(method as Lowered);
    if (value) defineProperty(holder, key, { value });
  }
  return holder;
}

/** Stands for `super` in an async arrow. For a call, `self` is what the method is bound to. */
export function superProxy(
  get: (key: PropertyKey) => unknown,
  set: (key: PropertyKey, value: unknown) => void,
  self?: unknown,
): AnyObject {
  return new Proxy(
    {},
    {
      get(_, key): unknown {
        const value = get(key);
        return self !== undefined && isFunction(value) ? value.bind(self) : value;
      },
      set(_, key, value): boolean {
        set(key, value);
        return true;
      },
    },
  );
}
