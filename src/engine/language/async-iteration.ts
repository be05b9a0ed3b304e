// Taking values from an async iterable: `for await`, and `yield*` in an async generator.
import { running } from '../kernel/index.ts';
import { NEXT, rejectedWith, RETURN, THROW, type Body, type Resumption } from './coroutine.ts';
import { caught } from './errors.ts';
import {
  apply,
  isFunction,
  isObject,
  shown,
  type AnyFunction,
  type AnyObject,
} from './primitives.ts';
import { Core, resolvePromise, subscribe, Then, type Note } from './promise-core.ts';
import { promiseResolve } from './promise.ts';

export interface IteratorRecord {
  iterator: AnyObject;
  next: unknown;
}

function invoke(method: unknown, receiver: unknown, args: unknown[]): unknown {
  if (!isFunction(method)) throw new TypeError(`${shown(method)} is not a function`);
  return apply(method, receiver, args);
}

export function iteratorResult(result: unknown): AnyObject {
  if (!isObject(result)) throw new TypeError(`Iterator result ${shown(result)} is not an object`);
  return result;
}

const NO_THROW = "The iterator does not provide a 'throw' method.";
const UNWRAP: Note = { api: 'forward', name: '' };

/** CreateAsyncFromSyncIterator (ECMA-262, 27.1.6). */
function fromSync({ iterator, next }: IteratorRecord): IteratorRecord {
  const close = (): void => {
    const method = iterator.return;
    if (method != null) iteratorResult(invoke(method, iterator, []));
  };
  const closeAndThrow = (reason: unknown): never => {
    try {
      close();
    } catch (error) {
      caught(error);
    }
    throw reason;
  };
  const unwrap = (result: unknown, closes: boolean): Core => {
    const done = Boolean(iteratorResult(result).done);
    const { value } = result as AnyObject;
    // Up to Node 22, V8 leaves the iterator open when one of its values is a rejection.
    const onRejected = closes && !done && running.rules.node > 22 ? closeAndThrow : undefined;
    let wrapped: Core;
    try {
      wrapped = promiseResolve(value);
    } catch (error) {
      onRejected?.(caught(error));
      throw error;
    }
    const promise = new Core();
    subscribe(
      wrapped,
      new Then((value: unknown) => ({ value, done }), onRejected, promise, UNWRAP),
    );
    return promise;
  };
  const rejecting =
    (step: (args: unknown[]) => Core): AnyFunction =>
    (...args) => {
      try {
        return step(args);
      } catch (error) {
        return rejectedWith(caught(error));
      }
    };
  const wrapper = {
    next: rejecting((args) => unwrap(invoke(next, iterator, args), true)),
    return: rejecting((args) => {
      const method = iterator.return;
      if (method != null) return unwrap(invoke(method, iterator, args), false);
      const promise = new Core();
      resolvePromise(promise, { value: args[0], done: true });
      return promise;
    }),
    throw: rejecting((args) => {
      const method = iterator.throw;
      if (method != null) return unwrap(invoke(method, iterator, args), true);
      if (running.rules.node === 22) throw args[0];
      close();
      throw new TypeError(NO_THROW);
    }),
  };
  return { iterator: wrapper, next: wrapper.next };
}

export function iteratorFrom(
  iterable: unknown,
  method: AnyFunction,
  async: boolean,
): IteratorRecord {
  const iterator = apply(method, iterable, []);
  if (!isObject(iterator)) {
    throw new TypeError(
      `Result of the Symbol.${async ? 'asyncIterator' : 'iterator'} method is not an object`,
    );
  }
  const record = { iterator, next: iterator.next };
  return async ? record : fromSync(record);
}

/** GetIterator, async. `label` is the expression as an error message names it. */
export function asyncIteratorOf(iterable: unknown, label: string): IteratorRecord {
  const asyncMethod = (iterable as AnyObject)[Symbol.asyncIterator];
  const method = asyncMethod ?? (iterable as AnyObject)[Symbol.iterator];
  if (!isFunction(method)) throw new TypeError(`${label} is not async iterable`);
  return iteratorFrom(iterable, method, asyncMethod != null);
}

/**
 * One `for await` loop. Each result becomes a sequence of at most one value for a plain `for…of`,
 * which keeps the learner's own binding, labels, `break` and `continue`.
 */
export class AsyncLoop {
  record: IteratorRecord | undefined;
  /** The body ran to its end or met `continue`, so another value is wanted. */
  more = false;
  /** The body has a value in hand: leaving now must close the iterator. */
  open = false;
  #result: IteratorResult<unknown> = { done: true, value: undefined };

  start(iterable: unknown, label: string): unknown {
    this.record = asyncIteratorOf(iterable, label);
    return this.pull();
  }

  pull(): unknown {
    const { next, iterator } = this.record as IteratorRecord;
    return invoke(next, iterator, []);
  }

  take(result: unknown): this {
    this.more = false;
    const done = Boolean(iteratorResult(result).done);
    this.#result = { done, value: done ? undefined : (result as AnyObject).value };
    return this;
  }

  [Symbol.iterator](): this {
    return this;
  }

  next(): IteratorResult<unknown> {
    const result = this.#result;
    this.more = this.open;
    if (this.open) result.done = true;
    this.open = !result.done;
    return result;
  }

  /** AsyncIteratorClose. While an error is `throwing`, it wins over any from closing. */
  *close(throwing: boolean): Body {
    if (!this.open) return;
    this.open = false;
    try {
      yield* closeIterator((this.record as IteratorRecord).iterator);
    } catch (error) {
      caught(error);
      if (!throwing) throw error;
    }
  }
}
// A `return` that the program put on Object.prototype must not be taken for this iterator's.
Reflect.setPrototypeOf(AsyncLoop.prototype, null);

function* closeIterator(iterator: AnyObject): Generator<unknown, void> {
  const method = iterator.return;
  if (method != null) iteratorResult(yield invoke(method, iterator, []));
}

export interface Completion {
  how: Resumption;
  value: unknown;
}

/**
 * One round of `yield*` (ECMA-262, 15.5.5): passes a request on, and gives either the value to
 * yield or how the delegating body goes on.
 */
export function* delegate(
  { iterator, next }: IteratorRecord,
  { how, value }: Completion,
): Generator<unknown, Completion & { done: boolean }> {
  const method = how === NEXT ? next : how === THROW ? iterator.throw : iterator.return;
  if (method == null && how === RETURN) return { how, value: yield value, done: true };
  if (method == null && how === THROW) {
    yield* closeIterator(iterator);
    throw new TypeError(NO_THROW);
  }
  const result = iteratorResult(yield invoke(method, iterator, [value]));
  const done = Boolean(result.done);
  return { how: how === RETURN ? RETURN : NEXT, value: result.value, done };
}
