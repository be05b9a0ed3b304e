import { currentThread } from '../../loop/index.ts';

/** Larger buffers are not worth copying on the chance that they change. */
const WATCHED_BYTES = 16 * 1024;
/** How far from the usual it is for a pool thread to be ahead of the caller's next statements. */
const AHEAD_MS = 0.5;
/** A file stream reads this much at a time, into buffers that the program cannot see. */
const STREAM_BYTES = 64 * 1024;

/**
 * A pool thread writes from the program's own buffer. If the program changes it meanwhile, the
 * function returned gives either the old bytes or the new.
 */
export function lend(bytes: Uint8Array): () => Uint8Array {
  if (bytes.length > WATCHED_BYTES) return () => bytes;
  const before = new Uint8Array(bytes);
  return () => {
    const changed = before.some((byte, index) => byte !== bytes[index]);
    return changed && currentThread().world.choices.decide(false, AHEAD_MS) ? before : bytes;
  };
}

/**
 * A pool thread may fill the program's buffer long before the callback. Nothing tells whether the
 * program looks, so that is left to the search's other seeds. Returns the way to undo it.
 */
export function fillAhead(into: Uint8Array, bytes: Uint8Array): (() => void) | undefined {
  const { world } = currentThread();
  if (into.length >= STREAM_BYTES || world.random() < 0.5 || world.seed === 0) return undefined;
  const before = new Uint8Array(into.subarray(0, bytes.length));
  into.set(bytes);
  return () => into.set(before);
}
