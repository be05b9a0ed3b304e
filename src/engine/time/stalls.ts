/** Seeds from here on each hold the thread up once, as it reads the clock. */
export const FIRST_STALL_SEED = 64;
const READINGS = 16;
/**
 * The first stands for a reading taken as the loop's millisecond runs out. A negative one comes
 * after the reading, so that a delay computed from it starts late.
 */
const LENGTHS_MS = [0, 2, 12, Infinity, -2, -Infinity];
const LATE_IN_MS = 0.95;

export const isStallSeed = (seed: number): boolean => seed >= FIRST_STALL_SEED;

/** Samples what else the clock could have told a program, which may act on any reading. */
export class Stalls {
  /** The first readings, by number, less those of busy-waits, which `Moments` reasons about. */
  readings: number[] = [];
  /** Timers fire as early as rounding lets them, and `Date` ticks just before the loop's clock. */
  readonly hasty: boolean;
  #count = 0;
  readonly #stalled: number;
  readonly #ms: number;

  constructor(seed: number) {
    this.#stalled = Math.floor((seed - FIRST_STALL_SEED) / LENGTHS_MS.length);
    this.#ms = LENGTHS_MS[(seed - FIRST_STALL_SEED) % LENGTHS_MS.length] ?? 0;
    this.hasty = isStallSeed(seed) && this.#ms === 0;
  }

  /** The seeds that stall at one of this run's readings. */
  get seeds(): number[] {
    return this.readings.flatMap((reading) =>
      LENGTHS_MS.map((_, length) => FIRST_STALL_SEED + reading * LENGTHS_MS.length + length),
    );
  }

  /** The last `count` readings turned out to be a busy-wait's. */
  forget(count: number): void {
    this.readings = this.readings.filter((reading) => reading < this.#count - count);
  }

  /** Counts a reading at `now`, and says how long the thread is held: after it, if negative. */
  at(now: number): number {
    if (this.readings.length < READINGS) this.readings.push(this.#count);
    const reading = this.#count++;
    // A timer looks early only to a program whose starting time was read late in a millisecond.
    if (reading !== this.#stalled && !(this.hasty && reading === 0)) return 0;
    return this.#ms || Math.max(0, LATE_IN_MS - (now % 1));
  }
}
