import type { Patch } from '../../library/bundle.ts';
import { meter } from '../../kernel/index.ts';

/** Roughly Node's nanoseconds for each byte. */
const PER_BYTE = { scan: 0.02, allocate: 0.1, copy: 0.15, convert: 0.5, widen: 0.8 };
const PER_CALL = 40;

export function chargeBytes(count: number, work: keyof typeof PER_BYTE): void {
  meter.charge(PER_CALL + count * PER_BYTE[work]);
}

/** UTF-8 is decoded in bulk only if all of it is ASCII. */
export function chargeDecoded(text: string, bytes: number): string {
  if (text.length < bytes) chargeBytes(bytes, 'widen');
  return text;
}

/** Library code has no step counters, so the functions that a program calls in bulk are charged. */
export function charged(name: string, steps: number): Patch {
  return [new RegExp(`function ${name}\\(.*\\) {`), `$& $charge(${String(steps)});`];
}
