// The parts of the language that the engine supplies itself, so that every job is in its own queue.
import type { Site } from '../../trace/index.ts';
import { functionConstructors, indirectEval } from '../compile/dynamic.ts';
import { meter } from '../kernel/index.ts';
import {
  asyncFunctionPrototype,
  asyncGeneratorFunctionPrototype,
  loweredOf,
} from './async-function.ts';
import {
  asyncGeneratorPrototype,
  asyncIteratorPrototype,
  isAsyncGenerator,
} from './async-generator.ts';
import { combinators } from './combinators.ts';
import { generatorFunctionPrototype, runAsync as runBody, type Body } from './coroutine.ts';
import { currentPlace, errorConstructors } from './errors.ts';
import { defineAll, getPrototypeOf, isFunction, isObject } from './primitives.ts';
import * as core from './promise-core.ts';
import { ModelPromise } from './promise.ts';
import { ModelProxy } from './proxies.ts';

export { chargedJson, PER_CHARACTER } from './costs.ts';
export { caught, currentPlace } from './errors.ts';
export { enter, leave } from './patches.ts';
export { shown } from './primitives.ts';
export { Reaction } from './promise-core.ts';
export { proxies } from './proxies.ts';
export { runtime } from './runtime.ts';
export { current } from './trail.ts';
export { asyncIteratorPrototype };

defineAll(ModelPromise, combinators);
meter.locate = (): Site | undefined => {
  const place = currentPlace();
  return place?.source.siteOfLine(place.line);
};

const OurPromise = ModelPromise as unknown as PromiseConstructor;
export { OurPromise as Promise };

/** These take the place of the host's in every thread's global. */
export const languageGlobals = {
  ...errorConstructors,
  Promise: OurPromise,
  Proxy: ModelProxy,
  Function: functionConstructors.Function,
  eval: indirectEval,
};

/** Our objects that every run shares and a program can reach, for the realm to guard. */
export const intrinsics: object[] = [
  ...Object.values(languageGlobals),
  ...Object.values(functionConstructors),
  asyncFunctionPrototype,
  asyncGeneratorFunctionPrototype,
  asyncGeneratorPrototype,
  asyncIteratorPrototype,
];

export function isPromise(value: unknown): value is Promise<unknown> {
  return core.isPromise(value);
}

const STATES = ['pending', 'fulfilled', 'rejected'] as const;

export function promiseState(promise: object): { state: (typeof STATES)[number]; value: unknown } {
  const own = promise as core.Core;
  return { state: STATES[core.stateOf(own) as 0 | 1 | 2], value: core.resultOf(own) };
}

export function markHandled(promise: object): void {
  core.markHandled(promise as core.Core);
}

/** Reacts in one job, with no lookups and no derived promise. A handler's throw is uncaught. */
export function react(
  promise: object,
  onFulfilled?: (value: never) => unknown,
  onRejected?: (reason: unknown) => unknown,
  api = 'then',
): void {
  core.subscribe(promise as core.Core, new core.Then(onFulfilled, onRejected, undefined, { api }));
}

/** Runs a generator as the body of an async function, for engine code: each `yield` is an await. */
export function runAsync(body: Body, name?: string): Promise<unknown> {
  return runBody(body, name) as unknown as Promise<unknown>;
}

export function isAsyncFunction(value: unknown): boolean {
  return loweredOf(value) !== undefined;
}

export function isGeneratorFunction(value: unknown): boolean {
  const prototype = isFunction(value) && getPrototypeOf(value);
  return prototype === generatorFunctionPrototype || prototype === asyncGeneratorFunctionPrototype;
}

export function isGeneratorObject(value: unknown): boolean {
  if (!isObject(value)) return false;
  const inherited = getPrototypeOf(getPrototypeOf(value) ?? value);
  return inherited === generatorFunctionPrototype.prototype || isAsyncGenerator(value);
}
