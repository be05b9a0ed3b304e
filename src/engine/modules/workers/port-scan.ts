// libuv has one wake-up for all of a loop's ports, and answers it by looking at each in the order
// they were made (`uv__async_io`). A port woken behind the scan waits for the next poll.
import { running } from '../../kernel/index.ts';

const scan = (): { places: number; signalled: boolean; woken: Map<number, () => void> } => ({
  places: 0,
  signalled: false,
  woken: new Map(),
});

/** A new port's place in the running thread's scan. */
export const nextPlace = (): number => running.thread.local(scan).places++;

function runScan(): void {
  const state = running.thread.local(scan);
  state.signalled = false;
  for (let place = -1; ;) {
    const passed = place;
    place = Math.min(...[...state.woken.keys()].filter((other) => other > passed));
    const read = state.woken.get(place);
    if (!read) return;
    state.woken.delete(place);
    read();
  }
}

export function wakePort(place: number, read: () => void): void {
  const state = running.thread.local(scan);
  state.woken.set(place, read);
  if (!state.signalled) running.thread.io.ready({ api: 'postMessage', raw: true, run: runScan });
  state.signalled = true;
}
