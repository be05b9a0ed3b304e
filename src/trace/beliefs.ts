/** The wrong beliefs that the engine can act out, simplest first. Ids are permanent. */
export const BELIEFS = [
  // Leads, because the next five print its orders too whenever they move code out of a microtask.
  'ticks-always-first',
  'executor-deferred',
  'settle-runs-handlers',
  'await-holds-caller',
  'await-settled-is-free',
  'emit-deferred',
  'one-small-queue',
  'promises-before-ticks',
  'await-yields-to-loop',
  'return-promise-is-free',
  'drain-per-phase',
  'timeout-beats-immediate',
  'immediate-beats-timeout',
  'timer-interrupts',
  'io-before-immediate',
  'io-in-start-order',
  'close-always-in-close-phase',
  'late-catch-is-enough',
] as const;

export type Belief = (typeof BELIEFS)[number];
