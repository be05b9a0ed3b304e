// The few host intrinsics that would lead a program to native promises, host frames or uncompiled
// code. None of them is watched by a V8 protector.
import { functionConstructors } from '../compile/dynamic.ts';
import { loweredOf } from './async-function.ts';
import { errorConstructors, HOST_STACK_LIMIT, HostError, prepareStackTrace } from './errors.ts';
import { fromAsync } from './from-async.ts';
import { defineProperty, getOwnPropertyDescriptor, isFunction } from './primitives.ts';
import { compiledText, readMarker } from './sources.ts';
import { current } from './trail.ts';

// eslint-disable-next-line @typescript-eslint/unbound-method -- installed as a method of functions
const { toString } = {
  toString(this: unknown): string {
    const definition = isFunction(this) && readMarker(loweredOf(this) ?? this).definition;
    return definition
      ? definition.source.text.slice(definition.start, definition.end)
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
  ...[ModelFunction, GeneratorFunction, ...Object.values(errorConstructors)].map(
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
