// Checking the realm costs as much as ten schedules, and nearly no program changes it. So a series
// of runs is checked after its first and at its end, and only otherwise after every one.
import { restoreGuarded } from '../kernel/index.ts';

interface Series {
  runs: number;
  /** Some run has changed the realm. */
  careful: boolean;
  /** A run has ended since the last check. */
  unchecked: boolean;
  /** Work may have been done in a changed realm. */
  doubtful: boolean;
}

/** Decides when to undo what programs did to the realm. */
export class Tidier {
  tainted = false;
  #series: Series | undefined;

  /** Returns whether there was anything to undo. */
  now(): boolean {
    const restored = restoreGuarded();
    const changed = restored !== 'untouched';
    const series = this.#series;
    this.tainted ||= restored === 'tainted';
    if (series) {
      series.careful ||= changed;
      series.doubtful ||= changed && series.unchecked;
      series.unchecked = false;
    }
    return changed;
  }

  catchUp(): void {
    if (this.#series?.unchecked) this.now();
  }

  readonly afterRun = (): void => {
    const series = this.#series;
    if (!series || series.runs++ === 0 || series.careful) this.now();
    else series.unchecked = true;
  };

  /** `work` is done a second time if a late check finds a change. */
  inSeries<T>(work: () => T): T {
    if (this.#series) return work();
    const series: Series = { runs: 0, careful: false, unchecked: false, doubtful: false };
    this.#series = series;
    try {
      try {
        const result = this.#checked(work);
        if (!series.doubtful) return result;
      } catch (error) {
        if (!series.doubtful) throw error;
      }
      return work();
    } finally {
      this.#series = undefined;
    }
  }

  #checked<T>(work: () => T): T {
    try {
      return work();
    } finally {
      this.catchUp();
    }
  }
}
