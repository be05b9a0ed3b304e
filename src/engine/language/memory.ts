// Stops runaway growth. A browser gives a worker no way to read its heap, and a count of
// allocations cannot tell garbage from a leak, so the containers that a program adds to are weighed.
import { meter, running } from '../kernel/index.ts';
import { effort, estimateBytes, linkedBytes, reallyExceeds } from './sizes.ts';

/** A place is weighed again after this many steps, or later if weighing it took long. */
const STEPS_BETWEEN = 8e6;
const STEPS_PER_VISIT = 3000;
const MAX_FLATTENED = 2 ** 27;

/** By place in the program: the step count from which it may weigh again. */
const nextWeighings = (): Map<number, number> => new Map();

/** Called when the fuel runs out, with the variables in sight that the program makes larger. */
export function weigh(place: number, ...values: unknown[]): void {
  const due = running.thread.local(nextWeighings);
  if (meter.steps < (due.get(place) ?? 0)) return;
  effort.visits = 0;
  for (const value of values) {
    if (typeof value === 'string' && value.length < MAX_FLATTENED) {
      // Reading a character joins the pieces of a built-up string, which are far larger than it.
      /./.test(value);
      effort.visits += value.length >> 8;
    }
    meter.admit(linkedBytes(value));
    const bytes = estimateBytes(value);
    if (bytes > running.limits.bytes && reallyExceeds(value, running.limits.bytes))
      meter.admit(bytes);
  }
  due.set(place, meter.steps + Math.max(STEPS_BETWEEN, effort.visits * STEPS_PER_VISIT));
}
