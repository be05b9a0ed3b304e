import type { Site } from './program.ts';

export const PHASES = ['script', 'timers', 'pending', 'poll', 'check', 'close', 'exit'] as const;
export type Phase = (typeof PHASES)[number];

/** Where a callback waits. `script` is the entry file; `exit` is `beforeExit` and `exit`. */
export const QUEUES = [
  'script',
  'tick',
  'microtask',
  'timer',
  'pending',
  'poll',
  'immediate',
  'close',
  'exit',
] as const;
export type Queue = (typeof QUEUES)[number];

/** A callback enters a queue. Every beat of an interval and every pool trip is its own task. */
export interface Queued {
  type: 'queued';
  task: number;
  queue: Queue;
  /**
   * What queued it: `setTimeout`, `process.nextTick`, `fs.readFile`. Promise jobs are `then`,
   * `catch`, `finally`, `await`, `adopt` (calling a thenable's `then`), `forward` (a reaction with
   * no handler of the learner's), or a combinator such as `Promise.all`.
   */
  api: string;
  /** The callback's or async function's name; for a pool trip, its step, such as `open`. */
  name: string;
  /** The task that was running when it was queued; 0 for none. */
  cause: number;
  /** The learner's call that asked for it. */
  site?: Site;
  /** Timers: the delay after Node's rounding. */
  delay?: number;
  /** Timers and I/O: when it could first run on an idle loop. */
  dueAt?: number;
}

export const EXIT_REASONS = [
  'done',
  'process.exit',
  'uncaught',
  'unhandled-rejection',
  'unsettled-await',
  'terminated',
] as const;
export type ExitReason = (typeof EXIT_REASONS)[number];

type Happening =
  | Queued
  | { type: 'start'; task: number }
  | { type: 'end'; task: number; threw: boolean }
  | { type: 'cancelled'; task: number }
  | { type: 'phase'; phase: Phase; iteration: number }
  /** Poll waited, from `at` for `ms`. */
  | { type: 'sleep'; ms: number }
  /** The learner's function is entered, or resumed after an `await` or `yield`. */
  | { type: 'call'; name: string; site: Site }
  /** The innermost call returns, throws or suspends. */
  | { type: 'return'; suspended: boolean }
  /** The learner's statement is about to run. */
  | { type: 'line'; site: Site }
  /** `index` is into the trace's lines. */
  | { type: 'output'; index: number; site?: Site }
  /** A pool job changes state. Its `at` is the pool's time, so may be earlier than its neighbours'. */
  | { type: 'pool'; task: number; state: 'waiting' | 'running' | 'done'; slot?: number }
  /** The operating system could have decided otherwise here. `about` is the task concerned. */
  | { type: 'choice'; question: 'timer-due' | 'timer-order' | 'arrival'; about: number }
  | { type: 'exit'; code: number; reason: ExitReason };

/** One scheduling event. `at` is virtual milliseconds; thread 0 is the main thread. */
export type LoopEvent = Happening & { at: number; thread: number };
export type LoopHappening = Happening;
