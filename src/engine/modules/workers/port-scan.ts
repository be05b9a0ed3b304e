// libuv has one wake-up for all of a loop's ports, and answers it by moving each in turn to a new
// list (`uv__async_io`). A port that is woken behind the scan, or made during it, waits for the next.
import { running } from '../../kernel/index.ts';

/** A port, as the scan sees it. */
export interface Place {
  /** Set while the port is woken. */
  read?: () => void;
  vacated?: boolean;
}

const scan = (): { places: Place[]; signalled: boolean } => ({ places: [], signalled: false });

/** A new port's place in the running thread's scan. */
export function nextPlace(): Place {
  const place = {};
  running.thread.local(scan).places.push(place);
  return place;
}

function runScan(): void {
  const state = running.thread.local(scan);
  const { places } = state;
  state.signalled = false;
  state.places = [];
  for (const place of places) {
    const { read, vacated } = place;
    if (vacated) continue;
    state.places.push(place);
    place.read = undefined;
    read?.();
  }
}

export function wakePort(place: Place, read: () => void): void {
  const state = running.thread.local(scan);
  place.read = read;
  if (!state.signalled) running.thread.io.ready({ api: 'postMessage', raw: true, run: runScan });
  state.signalled = true;
}
