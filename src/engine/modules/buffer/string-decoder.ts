import { chargeBytes } from '../base/costs.ts';
import { ENCODINGS } from '../base/encodings.ts';
import { bytesOf, decode, joinBytes, type Encoding } from './codecs.ts';

// A decoder's state is seven bytes that Node's file owns: four held back, then these.
const MISSING = 4;
const HELD = 5;
const ENCODING = 6;

/** How many bytes at the end belong to an unfinished character, and how many more it needs. */
function unfinished(bytes: Uint8Array, encoding: Encoding): [held: number, missing: number] {
  const { length } = bytes;
  if (encoding === 'base64' || encoding === 'base64url') {
    return [length % 3, (3 - (length % 3)) % 3];
  }
  if (encoding === 'utf16le') {
    const odd = length % 2;
    const leadsPair = ((bytes[length - odd - 1] ?? 0) & 0xfc) === 0xd8;
    return leadsPair ? [2 + odd, 2 - odd] : [odd, odd];
  }
  for (let held = 1; encoding === 'utf8' && held <= Math.min(3, length); held++) {
    const ones = Math.clz32(~((bytes[length - held] ?? 0) << 24));
    if (ones !== 1) return ones > held && ones <= 4 ? [held, ones - held] : [0, 0];
  }
  return [0, 0];
}

const encodingOf = (state: Uint8Array) => ENCODINGS[state[ENCODING] ?? 1] as Encoding;

export function decodeChunk(state: Uint8Array, chunk: ArrayBufferView): string {
  const before = state[HELD] ?? 0;
  const bytes =
    before > 0 ? joinBytes([bytesOf(state, 0, before), bytesOf(chunk)]) : bytesOf(chunk);
  // Node hands over half a surrogate pair when a chunk's only byte completes it.
  const completesUnit = encodingOf(state) === 'utf16le' && before === 1 && bytes.length === 2;
  const [held, missing] = completesUnit ? [0, 0] : unfinished(bytes, encodingOf(state));
  if (held > 0) state.set(bytes.subarray(-held));
  state[HELD] = held;
  state[MISSING] = missing;
  chargeBytes(bytes.length, 'convert');
  return decode(held > 0 ? bytes.subarray(0, -held) : bytes, encodingOf(state));
}

export function flush(state: Uint8Array): string {
  const rest = bytesOf(state, 0, state[HELD]);
  state[HELD] = state[MISSING] = 0;
  return decode(rest, encodingOf(state));
}
