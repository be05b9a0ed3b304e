import { bytesToHex } from '@noble/hashes/utils.js';
import { running } from '../../kernel/index.ts';
import type { Arguments } from './arguments.ts';
import { holdThread, onPool } from './cpu-work.ts';
import { fillSeeded } from './seeded-bytes.ts';

type Callback = (error: null | undefined, value: unknown) => void;

const MAX_SIZE = 2 ** 31 - 1;
const MAX_RANGE = 2 ** 48 - 1;
/** Node draws integers from a store of this many, and only its refilling uses the pool. */
const STORED_INTEGERS = 1024;

const createStore = () => ({ left: 0, waiting: [] as (() => void)[] });
const costOf = (bytes: number): number => 0.003 + (0.15 * bytes) / 1e6;

/** Random bytes, integers and ids. */
export function randomFunctions(given: Arguments) {
  const { check, codes } = given;

  function region(target: unknown, offset = 0, size?: number): Uint8Array {
    const bytes = given.binary(target, 'buf', ['ArrayBuffer', 'ArrayBufferView']);
    const unit = (target as { BYTES_PER_ELEMENT?: number }).BYTES_PER_ELEMENT ?? 1;
    check.validateNumber(offset, 'offset', 0, bytes.length / unit);
    const start = offset * unit;
    if (size === undefined) return bytes.subarray(start);
    check.validateNumber(size, 'size', 0, MAX_SIZE);
    const end = start + size * unit;
    if (end <= bytes.length) return bytes.subarray(start, end);
    throw new codes.ERR_OUT_OF_RANGE('size + offset', `<= ${String(bytes.length)}`, end);
  }

  function randomFillSync<T>(target: T, offset?: number, size?: number): T {
    const bytes = region(target, offset, size);
    holdThread(costOf(bytes.length));
    fillSeeded(bytes);
    return target;
  }

  function fillLater(api: string, target: unknown, bytes: Uint8Array, callback: Callback): void {
    check.validateFunction(callback, 'callback');
    const finish = (): void => {
      fillSeeded(bytes);
      callback(null, target);
    };
    if (bytes.length === 0) finish();
    else onPool(api, 'random', costOf(bytes.length), finish);
  }

  function drawLater(value: number, callback: Callback): void {
    const { thread } = running;
    const store = thread.local(createStore);
    if (store.left > 0) {
      store.left--;
      thread.nextTick(callback, [undefined, value], 'crypto.randomInt');
      return;
    }
    const retry = (): void => {
      drawLater(value, callback);
    };
    if (store.waiting.push(retry) > 1) return;
    onPool('crypto.randomInt', 'random', costOf(STORED_INTEGERS * 6), () => {
      store.left = STORED_INTEGERS;
      for (const waiting of store.waiting.splice(0)) waiting();
    });
  }

  function randomInt(...args: unknown[]): number | undefined {
    if (args[1] === undefined || typeof args[1] === 'function') args.unshift(0);
    const [min, max, callback] = args as [number, number, Callback?];
    if (callback !== undefined) check.validateFunction(callback, 'callback');
    for (const [name, bound] of Object.entries({ min, max }))
      if (!Number.isSafeInteger(bound))
        throw new codes.ERR_INVALID_ARG_TYPE(name, 'a safe integer', bound);
    if (max <= min)
      throw new codes.ERR_OUT_OF_RANGE(
        'max',
        `greater than the value of "min" (${String(min)})`,
        max,
      );
    if (max - min > MAX_RANGE)
      throw new codes.ERR_OUT_OF_RANGE('max - min', `<= ${String(MAX_RANGE)}`, max - min);
    const value = min + Math.floor(running.thread.world.draw() * (max - min));
    if (callback) {
      drawLater(value, callback);
      return undefined;
    }
    const store = running.thread.local(createStore);
    store.left = (store.left || STORED_INTEGERS) - 1;
    return value;
  }

  return {
    randomInt,
    randomFillSync,
    getRandomValues: <T>(target: T): T => randomFillSync(target),

    randomFill(target: unknown, ...rest: unknown[]): void {
      const callback = rest.pop() as Callback;
      fillLater('crypto.randomFill', target, region(target, ...(rest as [number?])), callback);
    },

    randomBytes(size: number, callback?: Callback): Buffer | undefined {
      check.validateNumber(size, 'size', 0, MAX_SIZE);
      const buffer = given.Buffer.alloc(Math.floor(size));
      if (callback === undefined) return randomFillSync(buffer);
      fillLater('crypto.randomBytes', buffer, buffer, callback);
      return undefined;
    },

    randomUUID(): string {
      const bytes = new Uint8Array(16);
      fillSeeded(bytes);
      // The version and variant bits of RFC 9562.
      bytes[6] = ((bytes[6] ?? 0) & 0x0f) | 0x40;
      bytes[8] = ((bytes[8] ?? 0) & 0x3f) | 0x80;
      return bytesToHex(bytes).replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
    },
  };
}
