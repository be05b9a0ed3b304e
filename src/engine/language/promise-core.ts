// The state of a promise and its jobs (ECMA-262, 27.2.1 and 27.2.2). The public face is promise.ts.
import type { Site } from '../../trace/index.ts';
import { halt, meter, running, type Job } from '../kernel/index.ts';
import { caught } from './errors.ts';
import { apply, isFunction, isObject, type AnyFunction } from './primitives.ts';
import { current, type Trail } from './trail.ts';

export const PENDING = 0;
const FULFILLED = 1;
export const REJECTED = 2;
const STATE = 3;
const HANDLED = 4;
/** The remaining bits count the promises that wait, one for the next, to adopt this one. */
const DEPTH_SHIFT = 3;
/** `function spin() { return p.then(spin) }` would fill the heap before it met the limit on jobs. */
const MAX_DEPTH = 2_000_000;

const JOB_STEPS = 10;
const JOB_BYTES = 48;

/** How a job is shown on the timeline, and in an async stack trace. */
export interface Note {
  api: string;
  name?: string;
  site?: Site;
  /** For a combinator's element: its index, and the combinator's own promise. */
  index?: number;
  combined?: unknown;
}

/** Waits for a promise, and is then the job that acts on its outcome. */
export abstract class Reaction implements Job, Trail {
  // Set in the constructor, here and in subclasses: V8 inlines that better than field initializers.
  declare next: Job | null;
  declare context: unknown;
  declare task: number;
  declare rejected: boolean;
  declare value: unknown;

  constructor() {
    this.next = null;
    this.context = undefined;
    this.task = 0;
    this.rejected = false;
    this.value = undefined;
  }

  abstract act(): void;
  abstract describe(): Note;
  abstract onward(): Trail | undefined;
  abstract asyncFrame(): string | undefined;

  run(): void {
    meter.fuel -= JOB_STEPS;
    meter.allocate(-JOB_BYTES);
    const outer = current.job;
    current.job = this;
    try {
      this.act();
    } finally {
      current.job = outer;
    }
  }

  /** Called when it starts to wait. */
  prepare(): void {
    this.context = running.thread.context;
    meter.allocate(JOB_BYTES);
  }

  /** Called with the outcome. */
  enqueue(rejected: boolean, value: unknown): void {
    this.rejected = rejected;
    this.value = value;
    if (running.recorder) {
      const { api, name = '', site } = this.describe();
      this.task = running.recorder.queued('microtask', api, name, site && { site });
    }
    running.thread.queueMicrotask(this);
  }

  /** For wrong beliefs: acts on the outcome at once, with no job. */
  runNow(rejected: boolean, value: unknown): void {
    const { thread } = running;
    const outer = thread.context;
    this.rejected = rejected;
    this.value = value;
    thread.context = this.context;
    this.run();
    thread.context = outer;
  }
}

/** Holds a promise's state in private fields, which no reflection can see. */
export class Core {
  #flags = PENDING;
  /** While pending, the latest reaction, linked to the earlier ones; then the value or reason. */
  #value: unknown = null;

  static readonly is = (value: unknown): value is Core => {
    return typeof value === 'object' && value !== null && #flags in value;
  };

  static readonly stateOf = (promise: Core): number => {
    return promise.#flags & STATE;
  };

  static readonly resultOf = (promise: Core): unknown => {
    return promise.#flags & STATE ? promise.#value : undefined;
  };

  /** The one reaction of a pending promise: V8 follows no other kind for an async stack trace. */
  static readonly soleReaction = (promise: unknown): Reaction | undefined => {
    if (!isPromise(promise) || promise.#flags & STATE) return undefined;
    const reaction = promise.#value as Reaction | null;
    return reaction && !reaction.next ? reaction : undefined;
  };

  static readonly markHandled = (promise: Core): void => {
    const flags = promise.#flags;
    promise.#flags = flags | HANDLED;
    if ((flags & (STATE | HANDLED)) === REJECTED) running.thread.rejections.handled(promise);
  };

  /** PerformPromiseThen. */
  static readonly subscribe = (promise: Core, reaction: Reaction): void => {
    const state = promise.#flags & STATE;
    reaction.prepare();
    markHandled(promise);
    if (state === PENDING) {
      reaction.next = promise.#value as Reaction | null;
      promise.#value = reaction;
    } else reaction.enqueue(state === REJECTED, promise.#value);
  };

  /** FulfillPromise and RejectPromise. */
  static readonly settle = (promise: Core, rejected: boolean, value: unknown): void => {
    let waiting = promise.#value as Reaction | null;
    promise.#value = value;
    promise.#flags |= rejected ? REJECTED : FULFILLED;
    if (rejected && !(promise.#flags & HANDLED))
      running.thread.rejections.unhandled(promise, value);

    let first: Reaction | null = null;
    while (waiting) {
      const earlier = waiting.next as Reaction | null;
      waiting.next = first;
      first = waiting;
      waiting = earlier;
    }
    while (first) {
      const reaction: Reaction = first;
      first = reaction.next as Reaction | null;
      reaction.next = null;
      if (running.rules.belief === 'settle-runs-handlers') reaction.runNow(rejected, value);
      else reaction.enqueue(rejected, value);
    }
  };

  static readonly deepen = (inner: Core, outer: Core): void => {
    const depth = (outer.#flags >> DEPTH_SHIFT) + 1;
    if (depth > MAX_DEPTH) halt(running.thread.runaway('endless-loop'));
    inner.#flags = (inner.#flags & (STATE | HANDLED)) | (depth << DEPTH_SHIFT);
  };
}

export const { is: isPromise, stateOf, resultOf, soleReaction } = Core;
export const { markHandled, subscribe, settle } = Core;

/** A promise of any constructor, with the functions that settle it. */
export interface Capability {
  promise: unknown;
  resolve: AnyFunction;
  reject: AnyFunction;
}

/** The reaction that `then` makes. A plain promise as its target needs no resolving functions. */
export class Then extends Reaction {
  declare readonly onFulfilled: AnyFunction | undefined;
  declare readonly onRejected: AnyFunction | undefined;
  declare readonly target: Core | Capability | undefined;
  declare readonly note: Note | undefined;

  constructor(onFulfilled: unknown, onRejected: unknown, target?: Core | Capability, note?: Note) {
    super();
    this.onFulfilled = isFunction(onFulfilled) ? onFulfilled : undefined;
    this.onRejected = isFunction(onRejected) ? onRejected : undefined;
    this.target = target;
    this.note = running.recorder ? { api: 'then', site: running.recorder.site, ...note } : note;
  }

  act(): void {
    let { rejected, value } = this;
    const { target } = this;
    const handler = rejected ? this.onRejected : this.onFulfilled;
    if (handler) {
      try {
        value = handler(value);
        rejected = false;
      } catch (error) {
        if (!target) throw error;
        value = caught(error);
        rejected = true;
      }
    }
    if (isPromise(target)) {
      if (rejected) settle(target, true, value);
      else resolvePromise(target, value);
    } else if (target) (rejected ? target.reject : target.resolve).call(undefined, value);
  }

  describe(): Note {
    const handler = this.rejected ? this.onRejected : this.onFulfilled;
    const { api = 'then', name, site } = this.note ?? {};
    return handler ? { api, name: name ?? nameOf(handler), site } : { api: 'forward', site };
  }

  onward(): Trail | undefined {
    const { target, note } = this;
    return soleReaction(note?.combined ?? (isPromise(target) ? target : target?.promise));
  }

  asyncFrame(): string | undefined {
    const { api = '', index } = this.note ?? {};
    return index === undefined ? undefined : `${api} (index ${String(index)})`;
  }
}

export function nameOf(fn: unknown): string {
  const name: unknown = isFunction(fn) && Reflect.getOwnPropertyDescriptor(fn, 'name')?.value;
  return typeof name === 'string' ? name : '';
}

/** Calls `use` with a promise's resolving functions, and rejects the promise if `use` throws. */
export function withResolving(promise: Core, use: AnyFunction, receiver?: unknown): void {
  let done = false;
  const { thread, rules } = running;
  const madeIn = thread.context;
  // Made inside an array, because the specification gives these functions no name.
  const pair = [
    (value: unknown): void => {
      if (done) return;
      done = true;
      resolvePromise(promise, value);
    },
    (reason: unknown): void => {
      if (done) return;
      done = true;
      const { context } = thread;
      if (rules.storesOnResources) thread.context = madeIn;
      settle(promise, true, reason);
      thread.context = context;
    },
  ] as const;
  try {
    if (receiver === undefined) use(pair[0], pair[1]);
    else apply(use, receiver, pair);
  } catch (error) {
    pair[1](caught(error));
  }
}

/** Set by promise.ts: subscribes to `inner` as the built-in `then` would, if `then` is that one. */
export const adoption = {
  shortcut: (() => undefined) as (
    inner: Core,
    then: unknown,
    outer: Core,
  ) => AnyFunction | undefined,
};

/** NewPromiseResolveThenableJob. */
class Adopt extends Reaction {
  declare readonly promise: Core;
  declare readonly method: AnyFunction;

  constructor(promise: Core, method: AnyFunction) {
    super();
    this.promise = promise;
    this.method = method;
  }

  act(): void {
    const { promise, value } = this;
    let method: AnyFunction | undefined = this.method;
    if (isPromise(value)) {
      Core.deepen(value, promise);
      method = adoption.shortcut(value, method, promise);
    }
    if (method) withResolving(promise, method, value);
  }

  describe(): Note {
    return { api: 'adopt' };
  }

  onward(): Trail | undefined {
    return soleReaction(this.promise);
  }

  asyncFrame(): undefined {
    return undefined;
  }
}

/** The belief `return-promise-is-free`: the outer promise settles in the instant the inner does. */
class Mirror extends Then {
  override enqueue(rejected: boolean, value: unknown): void {
    this.runNow(rejected, value);
  }
}

/** The body of a promise resolve function. */
export function resolvePromise(promise: Core, value: unknown): void {
  let then: unknown;
  if (isObject(value)) {
    try {
      if ((value as unknown) === promise) {
        throw new TypeError('Chaining cycle detected for promise #<Promise>');
      }
      then = value.then;
    } catch (error) {
      settle(promise, true, caught(error));
      return;
    }
  }
  if (!isFunction(then)) settle(promise, false, value);
  else if (running.rules.belief === 'return-promise-is-free' && isPromise(value)) {
    subscribe(value, new Mirror(undefined, undefined, promise));
  } else {
    const job = new Adopt(promise, then);
    job.prepare();
    job.enqueue(false, value);
  }
}
