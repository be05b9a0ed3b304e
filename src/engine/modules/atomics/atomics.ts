import { halt, refuse, running } from '../../kernel/index.ts';
import { advanceWorkers, currentThread, sharing, waited } from '../../loop/index.ts';

/** All threads run in one realm, so plain memory is already shared. The sandbox has no other kind. */
export class SharedArrayBuffer extends ArrayBuffer {
  constructor(length: number) {
    super(length);
    running.thread.world.local(sharing).used = true;
  }
}
Object.defineProperty(SharedArrayBuffer, 'name', { value: 'SharedArrayBuffer' });
Object.defineProperty(SharedArrayBuffer.prototype, Symbol.toStringTag, {
  value: 'SharedArrayBuffer',
});

const MUTUAL_WAIT = 'a worker that waits in Atomics.wait for another thread';

const byteOf = (cells: Int32Array, index: number): number =>
  cells.byteOffset + index * cells.BYTES_PER_ELEMENT;

function load(cells: Int32Array, index: number): number {
  const thread = currentThread();
  if (thread.children.length > 0) advanceWorkers(thread, () => thread.clock.now);
  return Atomics.load(cells, index);
}

function wait(cells: Int32Array, index: number, expected: number, timeout?: number): string {
  if (!(cells.buffer instanceof SharedArrayBuffer)) {
    throw new TypeError('[object Int32Array] is not a shared typed array.');
  }
  if (load(cells, index) !== expected) return 'not-equal';
  const thread = currentThread();
  const since = thread.clock.now;
  const until = since + (Number.isNaN(Number(timeout)) ? Infinity : Math.max(0, Number(timeout)));
  const waiter = {
    buffer: cells.buffer,
    byte: byteOf(cells, index),
    thread: thread.id,
    since,
    until,
    notified: false,
  };
  const shared = thread.world.local(sharing);
  shared.waiters = [...shared.waiters.filter((other) => other.thread !== thread.id), waiter];
  advanceWorkers(thread, () => (waiter.notified ? -Infinity : until));
  if (waiter.until === Infinity) {
    if (thread.id !== 0) refuse(MUTUAL_WAIT);
    halt({
      kind: 'never-ends',
      message: 'The program never ends: nothing wakes this Atomics.wait.',
    });
  }
  const ms = waiter.until - since;
  thread.clock.spend({
    min: waiter.notified ? ms / 4 : ms,
    usual: ms,
    max: waiter.notified ? ms * 3 : ms + 0.2,
  });
  thread.local(waited).ms += ms;
  return waiter.notified ? 'ok' : 'timed-out';
}

function notify(cells: Int32Array, index: number, count = Infinity): number {
  const { world, clock, id } = running.thread;
  let woken = 0;
  for (const waiter of world.local(sharing).waiters) {
    const here = waiter.buffer === cells.buffer && waiter.byte === byteOf(cells, index);
    if (
      !here ||
      waiter.notified ||
      waiter.thread === id ||
      woken >= count ||
      clock.now >= waiter.until
    )
      continue;
    // A worker's callback has already run to its end, as if the wait had timed out.
    if (waiter.thread > id) refuse(MUTUAL_WAIT);
    waiter.notified = true;
    waiter.until = Math.max(waiter.since, clock.now);
    woken++;
  }
  return woken;
}

export const atomics: unknown = Object.create(Object.prototype, {
  ...Object.getOwnPropertyDescriptors(Atomics),
  load: { value: load, writable: true, configurable: true },
  wait: { value: wait, writable: true, configurable: true },
  notify: { value: notify, writable: true, configurable: true },
  waitAsync: { value: () => refuse('Atomics.waitAsync'), writable: true, configurable: true },
});
