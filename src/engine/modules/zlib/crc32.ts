import { bytesOf } from '../buffer/codecs.ts';
import { holdThread } from '../crypto/cpu-work.ts';

const POLYNOMIAL = 0xedb88320;
const MEGABYTE_MS = 0.28;

/** `zlib.crc32`, which pako has but does not export. */
export function crc32(data: string | ArrayBufferView, start: number): number {
  const bytes = typeof data === 'string' ? new TextEncoder().encode(data) : bytesOf(data);
  holdThread((MEGABYTE_MS * bytes.length) / 1e6);
  let crc = ~start;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (-(crc & 1) & POLYNOMIAL);
  }
  return ~crc >>> 0;
}
