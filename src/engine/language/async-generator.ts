// Async generator objects (ECMA-262, 27.6).
import {
  asyncIteratorOf,
  delegate,
  type Completion,
  type IteratorRecord,
} from './async-iteration.ts';
import {
  Coroutine,
  NEXT,
  rejectedWith,
  RETURN,
  THROW,
  type Body,
  type Resumption,
} from './coroutine.ts';
import { caught } from './errors.ts';
import { define, defineAll, shown } from './primitives.ts';
import { Core, resolvePromise, settle, soleReaction } from './promise-core.ts';
import type { Definition } from './sources.ts';
import type { Trail } from './trail.ts';

/** What a lowered body yields for `yield` and `yield*`. Anything else is an await. */
export class Yielded {
  readonly #value: unknown;
  /** For `yield*`: the operand, as an error message names it. */
  readonly label: string | undefined;

  constructor(value: unknown, label?: string) {
    this.#value = value;
    this.label = label;
  }

  get value(): unknown {
    return this.#value;
  }

  // Unlike `instanceof`, this is invisible to an awaited proxy.
  static is(value: unknown): value is Yielded {
    return typeof value === 'object' && value !== null && #value in value;
  }
}

interface Request extends Completion {
  promise: Core;
  following: Request | undefined;
}

/** What the outcome of the await in progress is for. */
type Stage = 'body' | 'yield' | 'return' | 'delegate' | 'finished';

class AsyncGeneratorCall extends Coroutine {
  #first: Request | undefined;
  #last: Request | undefined;
  #stage: Stage = 'body';
  #started = false;
  #busy = false;
  #inner: IteratorRecord | undefined;
  #round: ReturnType<typeof delegate> | undefined;

  request(how: Resumption, value: unknown): Core {
    const request: Request = { how, value, promise: new Core(), following: undefined };
    if (this.#first && this.#last) this.#last.following = request;
    else this.#first = request;
    this.#last = request;
    if (!this.#busy) this.#serve();
    return request.promise;
  }

  resume(how: Resumption, value: unknown): void {
    this.#advance(how, value);
    if (!this.#busy) this.#serve();
  }

  onward(): Trail | undefined {
    return soleReaction(this.#first?.promise);
  }

  /** Takes up waiting requests until one has to await. */
  #serve(): void {
    while (this.#first && !this.#busy) {
      const { how, value } = this.#first;
      this.#busy = true;
      if (!this.#started && how !== NEXT) this.#stage = 'finished';
      this.#started = true;
      if (how === RETURN) this.#await(this.#stage === 'finished' ? 'finished' : 'return', value);
      else if (this.#stage === 'finished')
        this.#answer(how, how === THROW ? value : undefined, true);
      else this.#enter(how, value);
    }
  }

  #await(stage: Stage, value: unknown): void {
    this.#stage = stage;
    if (this.wait(value)) this.#advance(this.rejected ? THROW : NEXT, this.value);
  }

  /** Goes on from the await that has just ended. */
  #advance(how: Resumption, value: unknown): void {
    const stage = this.#stage;
    if (stage === 'finished') this.#answer(how, value, true);
    else if (stage === 'delegate') this.#delegate(how, value);
    else if (stage === 'yield' && how === NEXT) this.#answer(how, value, false);
    else this.#enter(stage === 'return' && how === NEXT ? RETURN : how, value);
  }

  /** Hands a completion to the body, or to the iterator that it delegates to. */
  #enter(how: Resumption, value: unknown): void {
    if (this.#inner) {
      this.#round = delegate(this.#inner, { how, value });
      this.#delegate(NEXT, undefined);
      return;
    }
    let result: IteratorResult<unknown>;
    try {
      result = this.step(how, value);
    } catch (error) {
      this.#stage = 'finished';
      this.#answer(THROW, caught(error), true);
      return;
    }
    const produced: unknown = result.value;
    if (result.done) {
      this.#stage = 'finished';
      this.#answer(NEXT, produced, true);
    } else if (!Yielded.is(produced)) this.#await('body', produced);
    else if (produced.label === undefined) this.#await('yield', produced.value);
    else this.#open(produced.value, produced.label);
  }

  #open(iterable: unknown, label: string): void {
    try {
      this.#inner = asyncIteratorOf(iterable, label);
    } catch (error) {
      this.#enter(THROW, caught(error));
      return;
    }
    this.#enter(NEXT, undefined);
  }

  #delegate(how: Resumption, value: unknown): void {
    const round = this.#round as ReturnType<typeof delegate>;
    let result: ReturnType<typeof round.next>;
    try {
      result = how === THROW ? round.throw(value) : round.next(value);
    } catch (error) {
      result = { done: true, value: { how: THROW, value: caught(error), done: true } };
    }
    if (!result.done) this.#await('delegate', result.value);
    else if (!result.value.done) this.#answer(NEXT, result.value.value, false);
    else {
      this.#inner = undefined;
      this.#enter(result.value.how, result.value.value);
    }
  }

  /** AsyncGeneratorCompleteStep. */
  #answer(how: Resumption, value: unknown, done: boolean): void {
    const { promise, following } = this.#first as Request;
    this.#first = following;
    if (how === THROW) settle(promise, true, value);
    else resolvePromise(promise, { value, done });
    this.#busy = false;
  }
}

class AsyncGeneratorObject {
  #call: AsyncGeneratorCall | undefined;

  static create(prototype: object, call: AsyncGeneratorCall): object {
    const generator = new AsyncGeneratorObject();
    generator.#call = call;
    return Object.setPrototypeOf(generator, prototype) as object;
  }

  static callOf(value: unknown): AsyncGeneratorCall | undefined {
    return typeof value === 'object' && value !== null && #call in value ? value.#call : undefined;
  }
}

export function isAsyncGenerator(value: unknown): boolean {
  return AsyncGeneratorObject.callOf(value) !== undefined;
}

export function createAsyncGenerator(
  prototype: object,
  body: Body,
  name: string,
  definition?: Definition,
  receiver?: unknown,
): object {
  return AsyncGeneratorObject.create(
    prototype,
    new AsyncGeneratorCall(body, name, definition, receiver),
  );
}

function request(generator: unknown, method: string, how: Resumption, value: unknown): Core {
  return (
    AsyncGeneratorObject.callOf(generator)?.request(how, value) ??
    rejectedWith(
      caught(new TypeError(`${method} method called on incompatible receiver ${shown(generator)}`)),
    )
  );
}

export const asyncIteratorPrototype = {};
defineAll(asyncIteratorPrototype, {
  [Symbol.asyncIterator](): unknown {
    return this;
  },
});

export const asyncGeneratorPrototype = Object.create(asyncIteratorPrototype) as object;
defineAll(asyncGeneratorPrototype, {
  next(value: unknown): Core {
    return request(this, 'next', NEXT, value);
  },
  return(value: unknown): Core {
    return request(this, 'return', RETURN, value);
  },
  throw(value: unknown): Core {
    return request(this, 'throw', THROW, value);
  },
});
define(asyncGeneratorPrototype, Symbol.toStringTag, 'AsyncGenerator', false);
