import type { Site, Stop } from '../../trace/index.ts';
import { running } from './running.ts';

/** Steps between two looks at the limits. */
const TANK = 2_000_000;
/** How far a charge may run past empty. The program's own next step refuels, and weighs its memory. */
const OVERDRAFT = 1e8;
const wallClock = performance.now.bind(performance);

/** Ends a run by unwinding it. Compiled code rethrows it past every `catch` and `finally`. */
export class Halt extends Error {
  /** Set when a limit or a refusal ended the run. */
  stop: Stop | undefined;
  /** Set when the engine itself gave up, and rethrown to the engine's caller. */
  failure: unknown;
}

// Halts end most schedules of a search, so one is reused rather than capturing a stack each time.
const theHalt = new Halt('The run has ended.');

/** A program whose loop is still turning may only be on a slow device, so nothing is proved. */
function outOfTime(stop: Stop): Stop {
  if (stop.kind !== 'never-ends') return stop;
  const message = `This device ran out of time while the loop was still turning. Either the device is slow, or: ${stop.message}`;
  return { kind: 'timeout', message };
}

/** Counts the work that a program does. One step is about a nanosecond of Node. */
class Meter {
  /** Compiled code subtracts from this, and calls `refuel` when it is negative. */
  fuel = TANK;
  /** Not null once the run, or the running worker, must unwind. */
  halted: Halt | null = null;
  /** Finds the learner's line that is running. The language layer installs it. */
  locate: () => Site | undefined = () => undefined;
  /** Called between steps, for the belief that a timer interrupts running code. */
  interrupt: (() => void) | null = null;
  /** Called at each look at the limits. */
  onBusy: (() => void) | undefined;
  #granted = TANK;
  #spent = 0;
  #bytes = 0;
  #stepLimit = 0;
  #deadline = Infinity;

  /** All steps since the run began. */
  get steps(): number {
    return this.#spent + this.#granted - this.fuel;
  }

  reset(): void {
    this.fuel = this.#granted = Math.min(TANK, running.limits.steps);
    this.#spent = this.#bytes = 0;
    this.halted = this.interrupt = null;
    this.renewLimits();
  }

  /** Counts the limits on steps and on real time from here. */
  renewLimits(): void {
    this.#stepLimit = this.steps + running.limits.steps;
    this.#deadline = wallClock() + running.limits.wallMs;
  }

  /** `kind` is what to blame if a limit has been passed. */
  refuel(kind: 'endless-loop' | 'regexp' = 'endless-loop'): void {
    if (this.halted) throw this.halted;
    this.#setFuel(TANK);
    if (this.#spent > this.#stepLimit) this.halt(running.thread.runaway(kind));
    if (wallClock() > this.#deadline) this.halt(outOfTime(running.thread.runaway(kind)));
    this.onBusy?.();
    this.interrupt?.();
  }

  /** Charges for work done inside a built-in. `steps` may be any size, or fractional. */
  charge(steps: number): void {
    if (this.fuel - steps > -OVERDRAFT && !this.halted) {
      this.fuel -= steps | 0;
      return;
    }
    this.#spent += Math.floor(steps);
    this.refuel();
  }

  /** Runs work whose real time is ours, not the program's, so is no sign of an endless loop. */
  excused<T>(work: () => T): T {
    const left = this.#deadline - wallClock();
    this.#deadline = Infinity;
    try {
      return work();
    } finally {
      this.#deadline = wallClock() + left;
    }
  }

  /** Notes memory that is now held, or released when negative. */
  allocate(bytes: number): void {
    this.#bytes = Math.max(0, this.#bytes + bytes);
    if (this.#bytes <= running.limits.bytes) return;
    const limit = String(running.limits.bytes / 2 ** 20);
    this.halt({
      kind: 'memory',
      message: `The program ran out of memory: it holds more than ${limit} MiB and is still growing.`,
    });
  }

  /** Halts if one value of this size, on top of what is held, is too much. */
  admit(bytes: number): void {
    this.allocate(bytes);
    this.allocate(-bytes);
  }

  halt(stop?: Stop, failure?: unknown): never {
    if (!this.halted) {
      const site = stop && (stop.site ?? this.locate());
      theHalt.stop = site ? { ...stop, site } : stop;
      theHalt.failure = failure;
      this.halted = theHalt;
      this.#setFuel(-1);
    }
    throw this.halted;
  }

  /** Runs `body`, and returns the halt that ended it, if any. Compiled modules cannot catch one. */
  untilHalted(body: () => void): Halt | null {
    try {
      body();
    } catch (error) {
      if (!this.halted) throw error;
    }
    return this.halted;
  }

  /** Lets the other threads go on after a halt that ended one worker. */
  resume(): void {
    this.halted = null;
    this.#setFuel(TANK);
  }

  #setFuel(fuel: number): void {
    this.#spent = this.steps;
    this.fuel = this.#granted = fuel;
  }
}

export const meter = new Meter();
