import { chargeDecoded } from '../base/costs.ts';

export type Encoding = 'ascii' | 'utf8' | 'base64' | 'base64url' | 'utf16le' | 'latin1' | 'hex';

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** Few enough arguments for any engine's `apply`. */
const CHUNK = 8192;

function fromCodes(codes: Uint8Array | Uint16Array): string {
  let text = '';
  for (let at = 0; at < codes.length; at += CHUNK) {
    const part = codes.length <= CHUNK ? codes : codes.subarray(at, at + CHUNK);
    text += Reflect.apply(String.fromCharCode, undefined, part) as string;
  }
  return text;
}

function latin1Bytes(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** Node reads both alphabets, skips anything else, and stops at padding. */
function base64Bytes(text: string): Uint8Array {
  const [digits = ''] = text.split('=', 1);
  const plain = digits
    .replaceAll('-', '+')
    .replaceAll('_', '/')
    .replace(/[^A-Za-z0-9+/]/g, '');
  return latin1Bytes(atob(plain.length % 4 === 1 ? plain.slice(0, -1) : plain));
}

/** Node stops at the first pair that is not hexadecimal. */
function hexBytes(text: string): Uint8Array {
  const end = text.search(/[^0-9a-f]/i);
  const bytes = new Uint8Array((end < 0 ? text.length : end) >> 1);
  for (let at = 0; at < bytes.length; at++) {
    bytes[at] = parseInt(text.slice(at * 2, at * 2 + 2), 16);
  }
  return bytes;
}

function utf16Bytes(text: string): Uint8Array {
  const units = new Uint16Array(text.length);
  for (let at = 0; at < text.length; at++) units[at] = text.charCodeAt(at);
  return new Uint8Array(units.buffer);
}

const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

export function encode(text: string, encoding: Encoding): Uint8Array {
  switch (encoding) {
    case 'utf8':
      return encoder.encode(text);
    case 'ascii':
    case 'latin1':
      return latin1Bytes(text);
    case 'base64':
    case 'base64url':
      return base64Bytes(text);
    case 'hex':
      return hexBytes(text);
    case 'utf16le':
      return utf16Bytes(text);
  }
}

/** `bytes` is a plain Uint8Array: Buffer's own `slice` and `subarray` mean something else. */
export function decode(bytes: Uint8Array, encoding: Encoding): string {
  switch (encoding) {
    case 'utf8':
      return chargeDecoded(decoder.decode(bytes), bytes.length);
    case 'latin1':
      return fromCodes(bytes);
    case 'ascii':
      return fromCodes(bytes.map((byte) => byte & 0x7f));
    case 'base64':
      return btoa(fromCodes(bytes));
    case 'base64url':
      return decode(bytes, 'base64').replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
    case 'utf16le':
      return fromCodes(new Uint16Array(bytes.slice(0, bytes.length & ~1).buffer));
    case 'hex': {
      let text = '';
      for (const byte of bytes) text += HEX[byte] ?? '';
      return text;
    }
  }
}

/** Writes whole characters only. Returns the number of bytes written. */
export function encodeInto(text: string, encoding: Encoding, target: Uint8Array): number {
  if (encoding === 'utf8') return encoder.encodeInto(text, target).written;
  const bytes = encode(text, encoding);
  const room = encoding === 'utf16le' ? target.length & ~1 : target.length;
  target.set(bytes.length > room ? bytes.subarray(0, room) : bytes);
  return Math.min(bytes.length, room);
}

export function utf8Length(text: string): number {
  return /[\u0080-\uffff]/.test(text) ? encoder.encode(text).length : text.length;
}

export function joinBytes(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

/** A plain view of the same memory. */
export function bytesOf(source: ArrayBufferView | ArrayBufferLike, start = 0, end?: number) {
  const length = Math.max(0, Math.min(end ?? Infinity, source.byteLength) - start);
  return ArrayBuffer.isView(source)
    ? new Uint8Array(source.buffer, source.byteOffset + start, length)
    : new Uint8Array(source, start, length);
}
