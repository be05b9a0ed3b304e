import { meter } from '../../kernel/index.ts';
import { chargeBytes } from '../base/costs.ts';
import { ENCODINGS } from '../base/encodings.ts';
import { nodeError } from '../base/node-error.ts';
import type { Internals } from '../../library/bundle.ts';
import { bytesOf, decode, encode, encodeInto, utf8Length, type Encoding } from './codecs.ts';
import { compare, indexOf } from './search.ts';

type View = ArrayBufferView;

const strict = new TextDecoder('utf-8', { fatal: true });

function slicer(encoding: Encoding) {
  return (source: View, start = 0, end = source.byteLength): string => {
    if (start < 0 || start > source.byteLength || end > source.byteLength) {
      throw nodeError(RangeError, 'ERR_OUT_OF_RANGE', 'Index out of range');
    }
    chargeBytes(end - start, 'convert');
    return decode(bytesOf(source, start, end), encoding);
  };
}

function writer(encoding: Encoding) {
  return (target: View, text: unknown, offset = 0, length = Infinity): number => {
    if (typeof text !== 'string') {
      throw nodeError(TypeError, 'ERR_INVALID_ARG_TYPE', 'argument must be a string');
    }
    chargeBytes(text.length, 'convert');
    return encodeInto(text, encoding, bytesOf(target, offset, offset + length));
  };
}

/** Node 22 calls these as a buffer's methods, and later majors pass the buffer first. */
function eitherWay(convert: (...args: never[]) => unknown) {
  return function (this: unknown, ...args: unknown[]): unknown {
    return Reflect.apply(convert, undefined, ArrayBuffer.isView(this) ? [this, ...args] : args);
  };
}

function swapper(size: number) {
  return (view: View) => {
    const bytes = bytesOf(view);
    for (let at = 0; at < bytes.length; at += size) bytes.subarray(at, at + size).reverse();
    return view;
  };
}

function searcher<Needle>(toBytes: (needle: Needle, encoding: Encoding) => Uint8Array) {
  return (view: View, needle: Needle, at: number, kind: number, forward: boolean, end?: number) => {
    const encoding = ENCODINGS[kind] as Encoding;
    const unit = encoding === 'utf16le' ? 2 : 1;
    return indexOf(bytesOf(view), toBytes(needle, encoding), at, forward, end, unit);
  };
}

function copy(source: View, target: View, targetStart: number, start: number, count: number) {
  chargeBytes(count, 'copy');
  bytesOf(target).set(bytesOf(source, start, start + count), targetStart);
  return count;
}

/** Node's `src/node_buffer.cc`. */
export function bufferBinding(library: Internals): object {
  const { normalizeEncoding } = library.require('internal/util') as {
    normalizeEncoding: (name: unknown) => Encoding | undefined;
  };
  return {
    kMaxLength: Number.MAX_SAFE_INTEGER,
    kStringMaxLength: 2 ** 29 - 24,
    createUnsafeArrayBuffer(size: number) {
      meter.admit(size);
      chargeBytes(size, 'allocate');
      return new ArrayBuffer(size);
    },
    arrayBufferAlignedOffset: () => 0,
    setDetachKey: () => undefined,
    byteLengthUtf8: utf8Length,
    copy,
    copyArrayBuffer: (to: View, toStart: number, from: View, start: number, count: number) =>
      copy(from, to, toStart, start, count),
    compare: (a: View, b: View) => compare(bytesOf(a), bytesOf(b)),
    compareOffset: (a: View, b: View, bStart: number, aStart: number, bEnd: number, aEnd: number) =>
      compare(bytesOf(a, aStart, aEnd), bytesOf(b, bStart, bEnd)),
    fill(view: View, value: unknown, start: number, end: number, encoding: unknown) {
      if (start > end || end > view.byteLength) return -2;
      const target = bytesOf(view, start, end);
      let pattern: Uint8Array = Uint8Array.of(0);
      if (typeof value === 'string') pattern = encode(value, normalizeEncoding(encoding) ?? 'utf8');
      else if (ArrayBuffer.isView(value)) pattern = bytesOf(value);
      else pattern[0] = Number(value);
      if (pattern.length === 0) return -1;
      chargeBytes(target.length, 'copy');
      target.set(pattern.subarray(0, target.length));
      for (let done = pattern.length; done < target.length; done *= 2) {
        target.copyWithin(done, 0, done);
      }
      return undefined;
    },
    indexOfString: searcher(encode),
    indexOfBuffer: searcher((part: View) => bytesOf(part)),
    indexOfNumber: (view: View, byte: number, at: number, forward: boolean, end?: number) =>
      indexOf(bytesOf(view), Uint8Array.of(byte), at, forward, end),
    isAscii: (view: View) => bytesOf(view).every((byte) => byte < 0x80),
    isUtf8(view: View) {
      try {
        strict.decode(bytesOf(view));
        return true;
      } catch {
        return false;
      }
    },
    swap16: swapper(2),
    swap32: swapper(4),
    swap64: swapper(8),
    // Negative numbers tell Node's file which error to throw.
    btoa: (text: string) => (/[\u0100-\uffff]/.test(text) ? -1 : btoa(text)),
    atob(text: string) {
      try {
        return atob(text);
      } catch {
        return /^[\sA-Za-z0-9+/]*$/.test(text) ? -1 : -2;
      }
    },
    asciiSlice: eitherWay(slicer('ascii')),
    base64Slice: eitherWay(slicer('base64')),
    base64urlSlice: eitherWay(slicer('base64url')),
    latin1Slice: eitherWay(slicer('latin1')),
    hexSlice: eitherWay(slicer('hex')),
    ucs2Slice: eitherWay(slicer('utf16le')),
    utf8Slice: eitherWay(slicer('utf8')),
    asciiWriteStatic: writer('ascii'),
    latin1WriteStatic: writer('latin1'),
    utf8WriteStatic: writer('utf8'),
    base64Write: eitherWay(writer('base64')),
    base64urlWrite: eitherWay(writer('base64url')),
    hexWrite: eitherWay(writer('hex')),
    ucs2Write: eitherWay(writer('utf16le')),
  };
}
