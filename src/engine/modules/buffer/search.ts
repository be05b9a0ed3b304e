import { chargeBytes } from '../base/costs.ts';

export function compare(a: Uint8Array, b: Uint8Array): number {
  const shared = Math.min(a.length, b.length);
  for (let at = 0; at < shared; at++) {
    if (a[at] !== b[at]) return Math.sign((a[at] ?? 0) - (b[at] ?? 0));
  }
  return Math.sign(a.length - b.length);
}

/** `Buffer.indexOf` and `lastIndexOf`. A negative `offset` counts from the end of the whole. */
export function indexOf(
  whole: Uint8Array,
  needle: Uint8Array,
  offset: number,
  forward: boolean,
  end = whole.length,
  unit = 1,
): number {
  const length = Math.max(0, Math.min(end, whole.length));
  const from = Math.trunc(offset < 0 ? offset + whole.length : offset);
  if (needle.length === 0) return Math.max(0, Math.min(from, length));
  if (from < 0 && !forward) return -1;
  const last = length - needle.length;
  const first = needle[0] ?? 0;
  const step = forward ? unit : -unit;
  let at = forward ? Math.max(from, 0) : Math.min(from, last);
  for (at -= at % unit; at >= 0 && at <= last; at += step) {
    if (unit === 1) {
      at = forward ? whole.indexOf(first, at) : whole.lastIndexOf(first, at);
      if (at < 0 || at > last) break;
    }
    let matched = 0;
    while (matched < needle.length && whole[at + matched] === needle[matched]) matched++;
    if (matched < needle.length) continue;
    chargeBytes(Math.abs(at - from), 'scan');
    return at;
  }
  chargeBytes(length, 'scan');
  return -1;
}
