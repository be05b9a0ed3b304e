// The few host intrinsics that would lead a program to native promises, host frames, the real
// clock or uncompiled code. None of them is watched by a V8 protector.
import { functionConstructors } from '../compile/dynamic.ts';
import { VirtualDate } from '../realm/virtual-time.ts';
import { loweredOf } from './async-function.ts';
import { errorConstructors, HOST_STACK_LIMIT, HostError, prepareStackTrace } from './errors.ts';
import { fromAsync } from './from-async.ts';
import { defineProperty, getOwnPropertyDescriptor, isFunction, peek } from './primitives.ts';
import type { AnyFunction } from './primitives.ts';
import { ModelPromise } from './promise.ts';
import { compiledText, readMarker } from './sources.ts';
import { current } from './trail.ts';

/** Programs look for `[native code]` to tell the language's own promises from a library's. */
function standsInForNative(value: unknown): value is AnyFunction {
  const holders = [ModelPromise, ModelPromise.prototype as object, errorConstructors];
  const held = (holder: object): boolean => peek(holder, (value as AnyFunction).name) === value;
  return isFunction(value) && (value === ModelPromise || holders.some(held));
}

// eslint-disable-next-line @typescript-eslint/unbound-method -- installed as a method of functions
const { toString } = {
  toString(this: unknown): string {
    const definition = isFunction(this) && readMarker(loweredOf(this) ?? this).definition;
    if (definition) return definition.source.text.slice(definition.start, definition.end);
    return standsInForNative(this)
      ? `function ${this.name}() { [native code] }`
      : compiledText(this);
  },
};

type Patch = [target: object, key: string, value: unknown];

const { Function: ModelFunction, GeneratorFunction } = functionConstructors;
const patches: Patch[] = [
  [HostError, 'prepareStackTrace', prepareStackTrace],
  [HostError, 'stackTraceLimit', HOST_STACK_LIMIT],
  [Array, 'fromAsync', fromAsync],
  [Function.prototype, 'toString', toString],
  ...[ModelFunction, GeneratorFunction, VirtualDate, ...Object.values(errorConstructors)].map(
    (constructor): Patch => [constructor.prototype as object, 'constructor', constructor],
  ),
];

let originals: (PropertyDescriptor | undefined)[] = [];
let depth = 0;

/** Call before any program runs, and pair with `leave`. Pairs may nest. */
export function enter(): void {
  if (depth++ > 0) return;
  current.job = undefined;
  originals = patches.map(([target, key, value]) => {
    const original = getOwnPropertyDescriptor(target, key);
    const { writable = true, enumerable = false } = original ?? {};
    defineProperty(target, key, { value, writable, enumerable, configurable: true });
    return original;
  });
}

export function leave(): void {
  if (--depth > 0) return;
  patches.forEach(([target, key], index) => {
    const original = originals[index];
    if (original) defineProperty(target, key, original);
    else Reflect.deleteProperty(target, key);
  });
}
