import { halt, meter, type Precision, type Span } from '../kernel/index.ts';

/** A loop that reads the clock with at most this many steps between reads does nothing else. */
const IDLE_STEPS = 8;
const BUSY_STEPS = 400;
const READS = 32;
/** Short enough that a hurried wait overshoots by much less than the loop's millisecond. */
const STRIDE_MS = 0.25;
/** Each whole millisecond is read just before it is up, to see that the program waits for all of it. */
const NEARLY_MS = 0.01;
const LONGEST_MS = 600_000;

/** Notices a loop that waits by reading the clock, and says how far to hurry each of its reads. */
export class BusyWait {
  #gap = -1;
  #evenReads = 0;
  #patience = READS;
  #began = 0;
  /** When the wait's next millisecond is up; 0 until it is hurried. */
  #mark = 0;
  /** How much of the wait may have passed before it began, and what the last read said of that. */
  #doubt = 0;
  #lastDoubt = 0;

  /** How many reads the loop has made, with the one that set its deadline; 0 until it is hurried. */
  get reads(): number {
    return this.#mark > 0 ? this.#evenReads + 2 : 0;
  }

  /**
   * The clock is read at `now`, `gap` steps after it was last read.
   * @param doubt how much longer than usual that may have taken, if a timer could tell
   */
  read(now: number, gap: number, precision: Precision, doubt: number): Span | undefined {
    if (gap !== this.#gap || gap > BUSY_STEPS) {
      this.end();
      this.#gap = gap;
    }
    if (this.#evenReads++ === 0) {
      this.#began = now;
      // The gaps are even from the loop's second read on. Its first followed the deadline's.
      this.#doubt = this.#lastDoubt;
    }
    this.#lastDoubt = doubt;
    const patience = gap <= IDLE_STEPS ? READS : this.#patience;
    return this.#evenReads > patience ? this.#stride(now, precision) : undefined;
  }

  end(): void {
    // Real work done in time slices looks like a wait. Growing less eager each time means that
    // after a few slices each does its true share of the work.
    if (this.#mark > 0 && this.#gap > IDLE_STEPS) this.#patience *= 2;
    this.#evenReads = this.#mark = 0;
  }

  #stride(now: number, precision: Precision): Span {
    if (now - this.#began > LONGEST_MS) {
      halt({
        kind: 'endless-loop',
        message: 'An endless loop: it has watched the clock for ten minutes without returning.',
      });
    }
    meter.interrupt?.();
    const origin = precision === 'whole' ? Math.floor(this.#began) : this.#began;
    this.#mark ||= origin + Math.floor(now - origin) + 1;
    const left = Math.max(0, this.#mark - now);
    if (left > NEARLY_MS) {
      const ms = Math.min(STRIDE_MS, left - NEARLY_MS);
      return { min: 0, usual: ms, max: ms };
    }
    // A clock of whole milliseconds may tick at once, so its first is not sure to have passed.
    const sure = this.#mark++ - origin > this.#doubt + Number(precision === 'whole');
    return { min: Number(sure), usual: left, max: left };
  }
}
