// Real threads can interleave their uses of shared memory at any point, and ours run whole
// callbacks. So once it changes while another thread could be looking, the search is incomplete.
import { running } from '../../kernel/index.ts';
import { currentThread, sharing, type NodeThread } from '../../loop/index.ts';

/** Each buffer that has been sent to another thread, with its bytes when last looked at. */
const sent = (): Map<ArrayBufferLike, Uint8Array> => new Map();

export function share(buffer: ArrayBufferLike): void {
  const buffers = running.thread.world.local(sent);
  if (!buffers.has(buffer)) buffers.set(buffer, new Uint8Array(buffer).slice());
}

/** Whether any has changed since this was last asked. */
function changed(): boolean {
  let any = false;
  for (const [buffer, before] of running.thread.world.local(sent)) {
    const now = new Uint8Array(buffer);
    if (now.every((byte, index) => byte === before[index])) continue;
    before.set(now);
    any = true;
  }
  return any;
}

function isWaiting({ id, clock, world }: NodeThread): boolean {
  const waiter = world.local(sharing).waiters.find(({ thread }) => thread === id);
  return waiter !== undefined && !waiter.notified && waiter.until > clock.now;
}

/** Runs a turn of one of the running thread's workers. */
export function watchingSharedMemory(turn: () => void): void {
  const parent = currentThread();
  const { choices } = parent.world;
  const alone = parent.children.length === 1 && isWaiting(parent);
  choices.cut ||= changed();
  turn();
  choices.cut ||= changed() && !alone;
}
