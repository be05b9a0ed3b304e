import { meter, refuse } from '../../kernel/index.ts';
import type { Internals } from '../../library/bundle.ts';

type Tests = Record<string, (value: unknown) => boolean>;

export interface CloneOptions {
  transfer?: Iterable<unknown>;
  /** Gives the copy of an object that only the caller knows how to send, such as a port. */
  special?: (value: object) => object | undefined;
}

/** Roughly Node's nanoseconds to write a value out and read it back. */
const COST = { call: 1500, object: 250, property: 60, byte: 0.4 };
const ERRORS = { Error, EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError };
const UNCLONEABLE = ['isPromise', 'isWeakMap', 'isWeakSet', 'isGeneratorObject', 'isProxy'];
const UNCLONEABLE_TAGS = /^(WeakRef|Symbol|.* Iterator)$/;

/** Node has its own rule for each of these. */
const PLATFORM_TAGS = /^(Blob|File|URL\w*|Abort\w+|\w+Stream|Headers|Request|Response|FormData)$/;

const hidden = (value: unknown) => ({ value, writable: true, configurable: true });

/** The structured clone algorithm, with V8's messages, so that every browser gives the same. */
export function cloneWith(library: Internals) {
  const types = library.require('internal/util/types') as Tests;
  const is = (test: string, value: unknown) => types[test]?.(value) === true;

  function fail(message: string): never {
    const Exception = library.global('DOMException') as typeof DOMException;
    throw new Exception(message, 'DataCloneError');
  }

  return function clone(root: unknown, options: CloneOptions = {}): unknown {
    const copies = new Map<unknown, unknown>();
    const moved = [...(options.transfer ?? [])].filter((item) => is('isArrayBuffer', item));
    const kept = <T>(value: object, made: T): T => (copies.set(value, made), made);

    function copyProperties(value: object, made: object): object {
      for (const key of Object.keys(value)) {
        const item = copy((value as Record<string, unknown>)[key]);
        if (key in made) Object.defineProperty(made, key, { ...hidden(item), enumerable: true });
        else (made as Record<string, unknown>)[key] = item;
      }
      return made;
    }

    function copyError(error: Error): Error {
      if (Object.prototype.toString.call(error) === '[object DOMException]') {
        const Exception = library.global('DOMException') as typeof DOMException;
        return kept(error, new Exception(error.message, error.name));
      }
      const Kind = Object.hasOwn(ERRORS, error.name) ? ERRORS[error.name as 'Error'] : Error;
      const made = kept(
        error,
        Object.hasOwn(error, 'message') ? new Kind(error.message) : new Kind(),
      );
      Object.defineProperty(made, 'stack', hidden(error.stack));
      if (Object.hasOwn(error, 'cause'))
        Object.defineProperty(made, 'cause', hidden(copy(error.cause)));
      return made;
    }

    function copyView(view: ArrayBufferView & { length?: number }, tag: string): unknown {
      const Kind = Reflect.get(globalThis, tag) as new (...args: unknown[]) => unknown;
      return new Kind(copy(view.buffer), view.byteOffset, view.length ?? view.byteLength);
    }

    function copyBuiltIn(value: object): unknown {
      const tag = Object.prototype.toString.call(value).slice(8, -1);
      if (UNCLONEABLE.some((test) => is(test, value)) || UNCLONEABLE_TAGS.test(tag)) {
        fail(`#<${is('isProxy', value) ? 'Object' : tag}> could not be cloned.`);
      }
      if (PLATFORM_TAGS.test(tag)) refuse(`cloning or transferring a ${tag}`);
      if (is('isSharedArrayBuffer', value)) return value;
      if (is('isNativeError', value)) return copyError(value as Error);
      if (is('isDate', value)) return new Date((value as Date).getTime());
      if (is('isRegExp', value)) return new RegExp(value as RegExp);
      if (is('isBoxedPrimitive', value)) return Object(value.valueOf());
      if (ArrayBuffer.isView(value)) return copyView(value, tag);
      if (value instanceof ArrayBuffer) {
        if (value.detached) fail('An ArrayBuffer is detached and could not be cloned.');
        if (!moved.includes(value)) meter.charge(value.byteLength * COST.byte);
        return value.slice(0);
      }
      if (value instanceof Map) {
        const made = kept(value, new Map());
        for (const [key, item] of [...value]) made.set(copy(key), copy(item));
        return made;
      }
      if (value instanceof Set) {
        const made = kept(value, new Set());
        for (const item of [...value]) made.add(copy(item));
        return made;
      }
      return copyProperties(value, kept(value, {}));
    }

    function copy(value: unknown): unknown {
      meter.charge(COST.property + (typeof value === 'string' ? value.length * COST.byte : 0));
      if (typeof value === 'function' || typeof value === 'symbol') {
        fail(`${String(value)} could not be cloned.`);
      }
      if (typeof value !== 'object' || value === null) return value;
      if (copies.has(value)) return copies.get(value);
      meter.charge(COST.object);
      if (!is('isProxy', value)) {
        if (Array.isArray(value))
          return copyProperties(value, kept(value, new Array(value.length)));
        const plain = Object.getPrototypeOf(value) === Object.prototype;
        if (plain) return copyProperties(value, kept(value, {}));
      }
      return kept(value, options.special?.(value) ?? copyBuiltIn(value));
    }

    meter.charge(COST.call);
    const result = copy(root);
    for (const buffer of moved as ArrayBuffer[]) buffer.transfer(0);
    return result;
  };
}
