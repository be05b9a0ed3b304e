/** Why a repair can fail. Each file in an exercise's `wrong/` names the one that it must fail for. */
export const FAILURES = [
  /** A result was wrong, or the function is missing. */
  'results',
  /** The measure is over budget. */
  'budget',
  /** The code threw, rejected or did not parse. */
  'error',
  /** The process was ended before the harness finished. */
  'exit',
  /** The harness waited for something that never happened. */
  'never-settles',
  /** The run had to be stopped: an endless loop, starvation, a flood of output. */
  'runaway',
  /** The clock, the timers or the report were interfered with. */
  'tampering',
  /** No runtime that was available can run the code. */
  'unsupported',
] as const;

export type Failure = (typeof FAILURES)[number];
