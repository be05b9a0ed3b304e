import { running } from '../../kernel/index.ts';

const DEFAULT_THREADS = 4;
const MAX_THREADS = 1024;

/** A pool thread's latest job, on the usual clock. */
interface Booking {
  owner: number;
  asked: number;
  until: number;
}

/** A process has one pool, so a job may have to wait for those of its workers, or of their parent. */
class Bookings {
  readonly size: number;
  readonly #bookings: Booking[];

  constructor(setting: string | undefined) {
    const wanted = setting === undefined ? DEFAULT_THREADS : Number.parseInt(setting, 10) || 1;
    this.size = wanted < 0 ? MAX_THREADS : Math.min(wanted, MAX_THREADS);
    this.#bookings = Array.from({ length: this.size }, () => ({ owner: 0, asked: 0, until: 0 }));
  }

  /** Books the thread that is free first. Returns the wait, if another owner has a part in it. */
  book(owner: number, at: number, ms: number): number {
    // A worker may have been run ahead, and what it will ask for later holds nothing yet.
    const freeAt = ({ asked, until }: Booking): number => (asked > at ? at : Math.max(at, until));
    const first = this.#bookings.reduce((a, b) => (freeAt(b) < freeAt(a) ? b : a));
    const start = freeAt(first);
    const shared = this.#bookings.some((booking) => booking.owner !== owner);
    if (start + ms > first.until) Object.assign(first, { owner, asked: at, until: start + ms });
    return shared ? start - at : 0;
  }
}

/** For `world.local`. libuv reads the size once, at the process's first job. */
export const openPool = (): Bookings => new Bookings(running.thread.world.env.UV_THREADPOOL_SIZE);
