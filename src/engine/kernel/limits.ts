export interface Limits {
  /** Steps in one run. A step is about a nanosecond of Node. */
  steps: number;
  /** Real milliseconds in one run: the backstop for work that the counters undercharge. */
  wallMs: number;
  /** Ticks and microtasks in one drain. */
  jobsPerDrain: number;
  iterations: number;
  lines: number;
  outputCharacters: number;
  /** Bytes that `meter.allocate` has been told are held. */
  bytes: number;
  events: number;
  workers: number;
}

export const LIMITS: Limits = {
  steps: 5e9,
  wallMs: 4000,
  jobsPerDrain: 32e6,
  iterations: 3e6,
  lines: 50_000,
  outputCharacters: 4e6,
  bytes: 512 * 2 ** 20,
  events: 250_000,
  workers: 256,
};

/** A wrong belief often turns a sound program into a runaway, which must not hold up a verdict. */
export const BELIEF_LIMITS: Limits = {
  ...LIMITS,
  jobsPerDrain: 50_000,
  iterations: 10_000,
  lines: 2000,
};
