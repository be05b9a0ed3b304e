import type { Span, Trip } from '../../kernel/index.ts';

export type Form = 'callback' | 'promise' | 'sync';

/**
 * A system call, whose effect is the code after its `yield`; `loop`, after which code runs on the
 * program's thread; or `tick`, which does the same by way of `process.nextTick`.
 */
export type Step = Trip | 'loop' | 'tick';
export type Steps<T> = Generator<Step, T, void>;

/** One `fs` function, written once for its three forms. Arguments are not yet validated. */
export type Operation = (form: Form, ...args: never[]) => Steps<unknown>;

// From CPU time on Linux with a warm page cache: a system call takes 2 to 6 µs, one that changes a
// folder or truncates about 50, and a megabyte 0.3 to 1.1 ms. Disks differ most in flushing.
const LOOK: Span = { min: 0.001, usual: 0.004, max: 0.03 };
const CHANGE: Span = { min: 0.002, usual: 0.03, max: 0.3 };
const FLUSH: Span = { min: 0.002, usual: 0.25, max: 10 };
const MEGABYTE: Span = { min: 0.1, usual: 0.45, max: 2 };

function sized(base: Span, bytes: number): Span {
  if (bytes === 0) return base;
  const megabytes = bytes / 1e6;
  return {
    min: base.min + MEGABYTE.min * megabytes,
    usual: base.usual + MEGABYTE.usual * megabytes,
    max: base.max + MEGABYTE.max * megabytes,
  };
}

export function looks(name: string, resource: string | undefined, bytes = 0): Trip {
  return { name, resource, ms: sized(LOOK, bytes) };
}

export function writes(name: string, resource: string | undefined, bytes = 0): Trip {
  return { name, resource, writes: true, ms: sized(LOOK, bytes) };
}

export function changes(name: string, resource: string | undefined, bytes = 0): Trip {
  return { name, resource, writes: true, ms: sized(CHANGE, bytes) };
}

export function flushes(name: string): Trip {
  return { name, ms: FLUSH };
}

/** Says that another system call follows this one on the same pool thread. */
export function joined(trip: Trip): Trip {
  return { ...trip, joined: true };
}

/** Runs all of `steps` as the effect of one trip. */
export function* within<T>(trip: Trip, steps: Steps<T>): Steps<T> {
  yield trip;
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
