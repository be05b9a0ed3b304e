import { meter, type PoolWork, type Trip } from '../../kernel/index.ts';
import type { Sampler } from '../../time/sampler.ts';
import type { Arrival } from '../arrivals.ts';

/** One call such as `fs.readFile`, across all its trips. */
export interface Operation {
  work: PoolWork<unknown>;
  context: unknown;
  /** How many it has begun. */
  trips: number;
  /** Its place among the thread's operations, in the order submitted. */
  order: number;
  outcome?: { error: unknown; value: unknown };
}

/** One trip of an operation, from joining the pool's queue until poll takes it. */
export interface PoolJob extends Arrival {
  operation: Operation;
  trip: Trip;
  /** The pool thread that it holds, or -1. */
  slot: number;
  /** Its effect has happened, and this is the operation's next trip, or null at its end. */
  following?: Trip | null;
  /** Counts the synchronous calls that have asked whether it has ended. */
  looks?: Sampler;
}

export type Use = Pick<Trip, 'resource' | 'writes'>;

/** Orders the uses of one resource. `fs` supplies it, so that other programs need not download it. */
export interface Races {
  /** Running trips whose effect has yet to happen. */
  readonly contested: Set<PoolJob>;
  /** `operation` is null for a synchronous use. */
  note(operation: Operation | null, use: Use): void;
  forget(operation: Operation): void;
  /** The trips that reach the resource before a synchronous use of it. */
  endedBefore(use: Use): Iterable<PoolJob>;
  /** The trips that reach it before `job` does, and still report back after it. */
  overtakenBy(job: PoolJob): Iterable<PoolJob>;
}

/** Does the effect of an operation's latest trip. Returns its next, or null at its end. */
export function resume(operation: Operation): Trip | null {
  if (operation.outcome) return null;
  try {
    const step = operation.work.trips.next();
    if (!step.done) return step.value;
    operation.outcome = { error: null, value: step.value };
  } catch (error) {
    if (meter.halted || operation.trips === 0) throw error;
    operation.outcome = { error, value: undefined };
  }
  return null;
}
