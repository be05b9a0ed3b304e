// Promise.all, allSettled, any and race (ECMA-262, 27.2.4).
import { caught, errorConstructors } from './errors.ts';
import {
  apply,
  define,
  defineProperty,
  isFunction,
  isObject,
  shown,
  type AnyFunction,
} from './primitives.ts';
import { newCapability, receiverOf, thenAs } from './promise.ts';

/** Turns an element's outcome into its entry in the list. Without one, the outcome decides at once. */
type Collect = ((outcome: unknown) => unknown) | undefined;

const itself = (outcome: unknown): unknown => outcome;

function iterableOrThrow(value: unknown): Iterable<unknown> {
  const method = (value as Partial<Iterable<unknown>> | undefined)?.[Symbol.iterator];
  if (isFunction(method)) {
    return {
      [Symbol.iterator]: () => apply<unknown, [], unknown>(method, value, []) as Iterator<unknown>,
    };
  }
  const detail = value === undefined || isObject(value) ? '' : ` ${shown(value)}`;
  throw new TypeError(
    `${typeof value}${detail} is not iterable (cannot read property Symbol(Symbol.iterator))`,
  );
}

function allRejected(reasons: unknown[]): unknown {
  const error = new errorConstructors.AggregateError(new Set(), 'All promises were rejected');
  define(error, 'errors', reasons);
  return error;
}

function append(list: unknown[]): void {
  // An assignment would run a setter that the program had put on Array.prototype.
  if (list.length in list)
    defineProperty(list, list.length, { writable: true, enumerable: true, configurable: true });
  else list[list.length] = undefined;
}

function combine(
  api: string,
  receiver: unknown,
  items: unknown,
  onValue: Collect,
  onReason: Collect,
): unknown {
  const { promise, resolve, reject } = newCapability(receiverOf(receiver, api));
  const entries: unknown[] = [];
  let remaining = 1;

  function gather(item: unknown): void {
    const index = entries.length;
    let called = false;
    const element =
      (collect: AnyFunction) =>
      (outcome: unknown): unknown => {
        if (called) return undefined;
        called = true;
        entries[index] = collect(outcome);
        if (--remaining > 0) return undefined;
        return onValue ? resolve(entries) : reject(allRejected(entries));
      };
    append(entries);
    remaining++;
    const note = {
      api,
      name: '',
      index: onValue || onReason ? index : undefined,
      combined: promise,
    };
    thenAs(note, item, onValue ? element(onValue) : resolve, onReason ? element(onReason) : reject);
  }

  try {
    const toPromise = (receiver as { resolve: unknown }).resolve;
    if (!isFunction(toPromise))
      throw new TypeError('Promise resolve or reject function is not callable');
    for (const item of iterableOrThrow(items)) gather(apply(toPromise, receiver, [item]));
    if (--remaining === 0) {
      if (onValue) resolve(entries);
      else if (onReason) throw allRejected(entries);
    }
  } catch (error) {
    reject(caught(error));
  }
  return promise;
}

export const combinators = {
  all(this: unknown, items: unknown): unknown {
    return combine('Promise.all', this, items, itself, undefined);
  },

  allSettled(this: unknown, items: unknown): unknown {
    return combine(
      'Promise.allSettled',
      this,
      items,
      (value) => ({ status: 'fulfilled', value }),
      (reason) => ({ status: 'rejected', reason }),
    );
  },

  any(this: unknown, items: unknown): unknown {
    return combine('Promise.any', this, items, undefined, itself);
  },

  race(this: unknown, items: unknown): unknown {
    return combine('Promise.race', this, items, undefined, undefined);
  },
};
