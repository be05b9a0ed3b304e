// The Promise constructor and its prototype (ECMA-262, 27.2.3 to 27.2.5).
import { running } from '../kernel/index.ts';
import { caught } from './errors.ts';
import {
  apply,
  construct,
  define,
  defineAll,
  defineConstructor,
  isFunction,
  isObject,
  shown,
  type AnyFunction,
} from './primitives.ts';
import {
  adoption,
  Core,
  isPromise,
  nameOf,
  resolvePromise,
  settle,
  subscribe,
  Then,
  withResolving,
  type Capability,
  type Note,
} from './promise-core.ts';
import { readMarker } from './sources.ts';

export interface Thenable {
  then(onFulfilled?: unknown, onRejected?: unknown): unknown;
}

export function ModelPromise(this: unknown, executor: unknown): Core {
  const kind = new.target as unknown;
  if (!kind) throw new TypeError("Promise constructor cannot be invoked without 'new'");
  if (!isFunction(executor)) {
    throw new TypeError(`Promise resolver ${shown(executor)} is not a function`);
  }
  const promise =
    kind === ModelPromise ? new Core() : (construct(Core, [], kind as AnyFunction) as Core);
  if (running.rules.belief === 'executor-deferred' && readMarker(executor).definition) {
    deferExecutor(promise, executor);
  } else withResolving(promise, executor);
  return promise;
}

function deferExecutor(promise: Core, executor: AnyFunction): void {
  const start = (): void => {
    withResolving(promise, executor);
  };
  const note = { api: 'new Promise', name: nameOf(executor) };
  subscribe(promiseResolve(undefined), new Then(start, undefined, undefined, note));
}

/** NewPromiseCapability. */
export function newCapability(kind: unknown): Capability {
  let resolve: unknown, reject: unknown;
  const promise: unknown = new (constructorOrThrow(kind))((onValue: unknown, onReason: unknown) => {
    if (resolve !== undefined || reject !== undefined) {
      throw new TypeError('Promise executor has already been invoked with non-undefined arguments');
    }
    resolve = onValue;
    reject = onReason;
  });
  if (!isFunction(resolve) || !isFunction(reject)) {
    throw new TypeError('Promise resolve or reject function is not callable');
  }
  return { promise, resolve, reject };
}

export function isConstructor(value: unknown): boolean {
  if (value === ModelPromise) return true;
  try {
    // A proxy can be constructed only if its target can, and the trap keeps the target from running.
    new new Proxy(value as new () => object, { construct: () => ({}) })();
    return true;
  } catch {
    return false;
  }
}

function constructorOrThrow(value: unknown): new (executor: AnyFunction) => unknown {
  if (!isConstructor(value)) throw new TypeError(`${shown(value)} is not a constructor`);
  return value as new (executor: AnyFunction) => unknown;
}

function speciesOf(promise: object): unknown {
  const maker: unknown = promise.constructor;
  if (maker === undefined) return ModelPromise;
  if (!isObject(maker)) throw new TypeError('The .constructor property is not an object');
  const species = maker[Symbol.species] ?? ModelPromise;
  if (species === ModelPromise || isConstructor(species)) return species;
  throw new TypeError('object.constructor[Symbol.species] is not a constructor');
}

/** PromiseResolve, for `Promise` itself. */
export function promiseResolve(value: unknown): Core {
  if (isPromise(value) && value.constructor === ModelPromise) return value;
  const promise = new Core();
  resolvePromise(promise, value);
  return promise;
}

function resolveAs(kind: unknown, value: unknown): unknown {
  if (kind === ModelPromise) return promiseResolve(value);
  if (isPromise(value) && value.constructor === kind) return value;
  const { promise, resolve } = newCapability(kind);
  resolve(value);
  return promise;
}

let nextNote: Note | undefined;

/** Calls `then` as a program would, and has the reaction described by `note` if it is ours. */
export function thenAs(note: Note, thenable: unknown, ...handlers: unknown[]): unknown {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- applied to its own object below
  const { then } = thenable as Thenable;
  if (!isFunction(then)) throw new TypeError(`${shown(then)} is not a function`);
  nextNote = note;
  try {
    return apply(then, thenable, handlers);
  } finally {
    nextNote = undefined;
  }
}

function chain(
  promise: Core,
  species: unknown,
  onFulfilled: unknown,
  onRejected: unknown,
): unknown {
  const note = nextNote;
  nextNote = undefined;
  const target = species === ModelPromise ? new Core() : newCapability(species);
  subscribe(promise, new Then(onFulfilled, onRejected, target, note));
  return isPromise(target) ? target : target.promise;
}

const CATCH: Note = { api: 'catch' };
const FORWARD: Note = { api: 'forward', name: '' };

const methods = {
  then(this: unknown, onFulfilled: unknown, onRejected: unknown): unknown {
    if (!isPromise(this)) {
      throw new TypeError(
        `Method Promise.prototype.then called on incompatible receiver ${shown(this)}`,
      );
    }
    return chain(this, speciesOf(this), onFulfilled, onRejected);
  },

  catch(this: unknown, onRejected: unknown): unknown {
    return thenAs(CATCH, this, undefined, onRejected);
  },

  finally(this: unknown, onFinally: unknown): unknown {
    if (!isObject(this)) throw new TypeError('Promise.prototype.finally called on a non-object');
    const species = speciesOf(this);
    const note = { api: 'finally', name: running.recorder ? nameOf(onFinally) : '' };
    if (!isFunction(onFinally)) return thenAs(note, this, onFinally, onFinally);
    return thenAs(
      note,
      this,
      (value: unknown) => thenAs(FORWARD, resolveAs(species, onFinally()), () => value),
      (reason: unknown) =>
        thenAs(FORWARD, resolveAs(species, onFinally()), () => {
          throw reason;
        }),
    );
  },
};

// Adopting a plain promise needs no resolving functions and no derived promise: nobody sees them.
adoption.shortcut = (inner, then, outer) => {
  if (then !== methods.then) return then as AnyFunction;
  let species: unknown;
  try {
    species = speciesOf(inner);
  } catch (error) {
    settle(outer, true, caught(error));
    return undefined;
  }
  if (species !== ModelPromise) return (resolve, reject) => chain(inner, species, resolve, reject);
  subscribe(inner, new Then(undefined, undefined, outer));
  return undefined;
};

export function receiverOf(receiver: unknown, method: string): unknown {
  if (!isObject(receiver)) throw new TypeError(`${method} called on non-object`);
  return receiver;
}

defineConstructor(ModelPromise, 'Promise', 1, Core.prototype);
define(Core.prototype, 'constructor', ModelPromise);
defineAll(Core.prototype, methods);
define(Core.prototype, Symbol.toStringTag, 'Promise', false);
defineAll(ModelPromise, {
  resolve(this: unknown, value: unknown): unknown {
    return resolveAs(receiverOf(this, 'PromiseResolve'), value);
  },

  reject(this: unknown, reason: unknown): unknown {
    const { promise, reject } = newCapability(receiverOf(this, 'PromiseReject'));
    reject(reason);
    return promise;
  },

  withResolvers(this: unknown): Capability {
    return newCapability(receiverOf(this, 'Promise.withResolvers'));
  },

  try(this: unknown, callback: unknown, ...args: unknown[]): unknown {
    const { promise, resolve, reject } = newCapability(receiverOf(this, 'Promise.try'));
    let value: unknown;
    try {
      if (!isFunction(callback)) throw new TypeError(`${shown(callback)} is not a function`);
      value = apply(callback, undefined, args);
    } catch (error) {
      reject(caught(error));
      return promise;
    }
    resolve(value);
    return promise;
  },

  get [Symbol.species](): unknown {
    return this;
  },
});
