// What `Atomics` leaves for `process` and the workers to see.

interface Waiter {
  buffer: ArrayBufferLike;
  byte: number;
  thread: number;
  since: number;
  until: number;
  notified: boolean;
}

export const sharing = (): { used: boolean; waiters: Waiter[] } => ({ used: false, waiters: [] });

/** Time that a thread has held its loop without using a processor. */
export const waited = (): { ms: number } => ({ ms: 0 });
