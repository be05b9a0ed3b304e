import { AsyncLoop, iteratorFrom, iteratorResult } from './async-iteration.ts';
import { runAsync, type Body } from './coroutine.ts';
import { caught } from './errors.ts';
import {
  apply,
  construct,
  isFunction,
  shown,
  type AnyFunction,
  type AnyObject,
} from './primitives.ts';
import { isConstructor } from './promise.ts';

/** Array.fromAsync (ECMA-262, 23.1.2.2). The host's would return a native promise. */
function* collect(kind: unknown, items: AnyObject, map: unknown, self: unknown): Body {
  if (map !== undefined && !isFunction(map)) throw new TypeError(`${shown(map)} is not a function`);
  const asyncMethod = items[Symbol.asyncIterator];
  const method = asyncMethod ?? items[Symbol.iterator];
  if (method != null && !isFunction(method))
    throw new TypeError(`${shown(method)} is not a function`);
  const length = method
    ? []
    : [Math.min(Math.max(Math.trunc(items.length as number) || 0, 0), Number.MAX_SAFE_INTEGER)];
  const list = construct((isConstructor(kind) ? kind : Array) as AnyFunction, length) as unknown[];
  let count = 0;

  function* add(item: unknown): Generator<unknown, void> {
    const value: unknown = map ? yield apply(map as AnyFunction, self, [item, count]) : item;
    Object.defineProperty(list, count++, {
      value,
      writable: true,
      enumerable: true,
      configurable: true,
    });
  }

  if (method) {
    const loop = new AsyncLoop();
    loop.record = iteratorFrom(items, method, asyncMethod != null);
    for (let result; !(result = iteratorResult(yield loop.pull())).done;) {
      const { value } = result;
      try {
        yield* add(value);
      } catch (error) {
        caught(error);
        loop.open = true;
        yield* loop.close(true);
        throw error;
      }
    }
  } else while (count < (length[0] ?? 0)) yield* add(yield items[count]);
  list.length = count;
  return list;
}

// eslint-disable-next-line @typescript-eslint/unbound-method -- installed as a method of Array
export const { fromAsync } = {
  fromAsync(this: unknown, items: unknown, ...rest: unknown[]): unknown {
    return runAsync(collect(this, items as AnyObject, rest[0], rest[1]), 'fromAsync');
  },
};
