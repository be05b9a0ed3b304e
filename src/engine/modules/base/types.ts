import {
  isAsyncFunction,
  isGeneratorFunction,
  isGeneratorObject,
  isPromise,
  proxies,
} from '../../language/index.ts';

type Test = (value: unknown) => boolean;

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
const tagOf = (value: unknown) => Object.prototype.toString.call(value).slice(8, -1);
const tagged = (tag: string) => (value: unknown) => isObject(value) && tagOf(value) === tag;

/** Asks a built-in's own method. A failed try is slow, so ordinary objects are ruled out first. */
function branded(Kind: abstract new (...args: never[]) => unknown, member: string): Test {
  const descriptor = Object.getOwnPropertyDescriptor(Kind.prototype, member) as Record<
    string,
    () => unknown
  >;
  const method = (descriptor.get ?? descriptor.value) as () => unknown;
  return (value) => {
    if (!isObject(value) || (value instanceof Object && !(value instanceof Kind))) return false;
    try {
      method.call(value);
      return true;
    } catch {
      return false;
    }
  };
}

const boxes = {
  isNumberObject: branded(Number, 'valueOf'),
  isStringObject: branded(String, 'valueOf'),
  isBooleanObject: branded(Boolean, 'valueOf'),
  isBigIntObject: branded(BigInt as never, 'valueOf'),
  isSymbolObject: branded(Symbol as never, 'valueOf'),
};
const boxTests = Object.values(boxes);
const isAnyArrayBuffer = branded(ArrayBuffer, 'byteLength');
const isRegExp = branded(RegExp, 'source');
// The model's SharedArrayBuffer is an ArrayBuffer under another name.
const isSharedArrayBuffer = tagged('SharedArrayBuffer');

/** Node's `src/node_types.cc`. */
export const types = {
  isExternal: () => false,
  isDate: branded(Date, 'getTime'),
  isArgumentsObject: tagged('Arguments'),
  ...boxes,
  isBoxedPrimitive: (value: unknown) => boxTests.some((test) => test(value)),
  isNativeError: (value: unknown) =>
    isObject(value) &&
    (Symbol.toStringTag in value ? value instanceof Error : tagOf(value) === 'Error'),
  isRegExp: (value: unknown) => value !== RegExp.prototype && isRegExp(value),
  isAsyncFunction,
  isGeneratorFunction,
  isGeneratorObject,
  isPromise,
  isMap: branded(Map, 'size'),
  isSet: branded(Set, 'size'),
  isMapIterator: tagged('Map Iterator'),
  isSetIterator: tagged('Set Iterator'),
  isWeakMap: branded(WeakMap, 'has'),
  isWeakSet: branded(WeakSet, 'has'),
  isArrayBuffer: (value: unknown) => isAnyArrayBuffer(value) && !isSharedArrayBuffer(value),
  isDataView: branded(DataView, 'buffer'),
  isSharedArrayBuffer,
  isProxy: (value: unknown) => proxies.has(value as object),
  isModuleNamespaceObject: tagged('Module'),
  isAnyArrayBuffer: (value: unknown) => isAnyArrayBuffer(value) || isSharedArrayBuffer(value),
  isEventTarget: tagged('EventTarget'),
};
