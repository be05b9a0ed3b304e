import { meter } from '../../kernel/index.ts';

/** Roughly Node's nanoseconds for each byte. */
const PER_BYTE = { allocate: 0.1, copy: 0.15, convert: 0.5 };
const PER_CALL = 40;

export function chargeBytes(count: number, work: keyof typeof PER_BYTE): void {
  meter.charge(PER_CALL + count * PER_BYTE[work]);
}
