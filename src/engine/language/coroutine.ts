// Drives a lowered async body: a generator that yields whatever the source awaited.
import type { Site } from '../../trace/index.ts';
import { meter, running } from '../kernel/index.ts';
import { caught } from './errors.ts';
import { getPrototypeOf, isObject, peek } from './primitives.ts';
import {
  Core,
  markHandled,
  nameOf,
  PENDING,
  Reaction,
  REJECTED,
  resolvePromise,
  resultOf,
  settle,
  soleReaction,
  stateOf,
  subscribe,
  type Note,
} from './promise-core.ts';
import { promiseResolve } from './promise.ts';
import type { Definition } from './sources.ts';
import { current, type Trail } from './trail.ts';

export type Body = Generator<unknown, unknown, unknown>;

export const NEXT = 0;
export const THROW = 1;
export const RETURN = 2;
export type Resumption = typeof NEXT | typeof THROW | typeof RETURN;

export const generatorFunctionPrototype = getPrototypeOf(function* () {
  yield;
}) as { prototype: Body };
// eslint-disable-next-line @typescript-eslint/unbound-method -- each is called on a body
const { next, throw: raise, return: finish } = generatorFunctionPrototype.prototype;

let active: Coroutine | undefined;

/** Compiled code says where it is about to suspend. */
export function suspendingAt<T>(value: T, offset: number): T {
  if (active) active.offset = offset;
  return value;
}

/** A body awaits one thing at a time, so it serves as its own reaction and an await allocates nothing. */
export abstract class Coroutine extends Reaction {
  declare readonly body: Body;
  /** Undefined for Node's own code and ours. */
  declare readonly definition: Definition | undefined;
  declare readonly name: string;
  declare readonly receiver: unknown;
  declare offset: number;

  constructor(body: Body, name: string, definition?: Definition, receiver?: unknown) {
    super();
    this.body = body;
    this.name = name;
    this.definition = definition;
    this.receiver = receiver;
    this.offset = -1;
  }

  /** Runs the body, and whatever follows it, up to the next await. */
  abstract resume(how: Resumption, value: unknown): void;

  act(): void {
    this.resume(this.rejected ? THROW : NEXT, this.value);
  }

  /** Runs the body to its next `yield`. */
  protected step(how: Resumption, value: unknown): IteratorResult<unknown> {
    const recorder = this.definition?.source.traced ? running.recorder : null;
    const outer = active;
    let suspended = false;
    recorder?.call(this.name || (this.definition as Definition).name, this.site() as Site);
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- the running body is ambient
    active = this;
    current.depth++;
    try {
      const { body } = this;
      const result =
        how === NEXT ? next.call(body, value) : (how === THROW ? raise : finish).call(body, value);
      suspended = !result.done;
      return result;
    } finally {
      active = outer;
      current.depth--;
      recorder?.leave(suspended);
    }
  }

  /** Await (ECMA-262, 27.7.5.3). Returns true when the outcome is already here, without a job. */
  protected wait(value: unknown): boolean {
    const bent = running.rules.belief !== undefined && this.definition !== undefined;
    if (!isObject(value) && !bent) {
      this.prepare();
      this.enqueue(false, value);
      return false;
    }
    let promise: Core;
    try {
      promise = promiseResolve(value);
    } catch (error) {
      this.rejected = true;
      this.value = caught(error);
      return true;
    }
    if (bent && this.#skipsJob(promise)) return true;
    subscribe(promise, this);
    return false;
  }

  /** The beliefs under which `await` does not return to the caller. */
  #skipsJob(promise: Core): boolean {
    const { belief } = running.rules;
    if (belief !== 'await-holds-caller' && belief !== 'await-settled-is-free') return false;
    // A module's top level has no caller to hold up.
    if (
      belief === 'await-holds-caller' &&
      this.definition === this.definition?.source.definitions[0]
    )
      return false;
    markHandled(promise);
    if (belief === 'await-holds-caller')
      running.thread.runUntil(() => stateOf(promise) !== PENDING);
    if (stateOf(promise) === PENDING) return false;
    this.rejected = stateOf(promise) === REJECTED;
    this.value = resultOf(promise);
    return true;
  }

  override enqueue(rejected: boolean, value: unknown): void {
    if (running.rules.belief === 'await-yields-to-loop' && this.definition) {
      this.rejected = rejected;
      this.value = value;
      this.task =
        running.recorder?.queued('immediate', 'await', this.name, { site: this.site() }) ?? 0;
      running.thread.afterTurn(this);
    } else super.enqueue(rejected, value);
  }

  site(): Site | undefined {
    if (!this.definition || this.offset < 0) return this.definition?.site;
    const { source } = this.definition;
    return source.siteOfLine(source.positionOf(this.offset).line);
  }

  describe(): Note {
    return { api: 'await', name: this.name, site: this.site() };
  }

  asyncFrame(): string | undefined {
    const { definition, receiver, name } = this;
    if (!definition?.source.shownAs) return undefined;
    const { line, column } = definition.source.positionOf(this.offset);
    const place = `${definition.source.shownAs}:${String(line)}:${String(column)}`;
    if (definition.arrow || !isObject(receiver)) return name ? `${name} (${place})` : place;
    const type = nameOf(typeof receiver === 'function' ? receiver : peek(receiver, 'constructor'));
    return `${type || 'Object'}.${name || '<anonymous>'} (${place})`;
  }
}

const CALL_STEPS = 15;

/** One call of an async function. */
class AsyncCall extends Coroutine {
  readonly promise = new Core();

  resume(how: Resumption, value: unknown): void {
    for (;;) {
      let result: IteratorResult<unknown>;
      try {
        result = this.step(how, value);
      } catch (error) {
        settle(this.promise, true, caught(error));
        return;
      }
      if (result.done) {
        resolvePromise(this.promise, result.value);
        return;
      }
      if (!this.wait(result.value)) return;
      how = this.rejected ? THROW : NEXT;
      value = this.value;
    }
  }

  onward(): Trail | undefined {
    return soleReaction(this.promise);
  }
}

/** Runs `body` as an async function's, awaiting what it yields. */
export function runAsync(body: Body, name = '', definition?: Definition, receiver?: unknown): Core {
  const call = new AsyncCall(body, name, definition, receiver);
  meter.fuel -= CALL_STEPS;
  call.resume(NEXT, undefined);
  return call.promise;
}

export function rejectedWith(reason: unknown): Core {
  const promise = new Core();
  settle(promise, true, reason);
  return promise;
}
