import { meter, running, type Span, type Trip } from '../../kernel/index.ts';
import { currentThread } from '../../loop/index.ts';
import { disk } from './disk.ts';
import { FileRaces } from './file-races.ts';
import type { Step, Steps } from './steps.ts';

type Progress<T> = IteratorResult<Step, T>;
type Done<T> = (error: unknown, value?: T) => void;

/** Waking a pool thread, and its waking the loop in turn. */
const HANDOVER: Span = { min: 0.004, usual: 0.015, max: 0.7 };

/**
 * Light trips usually take the same time, and so end in the order started. While Node's code for
 * them is still cold they take longer: a process's first small `readFile` takes about 1.4 ms.
 */
const LIGHT_TRIP_MS = { warm: 0.05, cold: 0.3 };
const COLD_FOR_MS = 1;

const firstUse = (): number => running.thread.clock.now;

function lightTripMs(): number {
  const { thread } = running;
  const cold = thread.clock.now - thread.local(firstUse) < COLD_FOR_MS;
  return cold ? LIGHT_TRIP_MS.cold : LIGHT_TRIP_MS.warm;
}

function onPool(trip: Trip, lightMs: number): Trip {
  const { min, usual, max } = trip.ms;
  // The trip that it is joined to pays for the handover.
  if (trip.joined) return { ...trip, ms: { min: 0, usual: 0, max } };
  const ms = {
    min: min + HANDOVER.min,
    usual: Math.max(usual + HANDOVER.usual, lightMs),
    max: max + HANDOVER.max,
  };
  return { ...trip, ms };
}

/** The trips up to the next point at which the program could notice something. */
function* stretch<T>(first: Trip, steps: Steps<T>): Generator<Trip, Progress<T>, void> {
  const lightMs = lightTripMs();
  for (let trip = first; ;) {
    yield onPool(trip, lightMs);
    const step = steps.next();
    if (step.done || typeof step.value === 'string') return step;
    trip = step.value;
  }
}

function resume<T>(api: string, steps: Steps<T>, done: Done<T>): void {
  let step: Progress<T>;
  try {
    step = steps.next();
  } catch (error) {
    done(error);
    return;
  }
  follow(api, steps, step, done);
}

function follow<T>(api: string, steps: Steps<T>, step: Progress<T>, done: Done<T>): void {
  if (step.done) done(null, step.value);
  else if (step.value === 'loop') resume(api, steps, done);
  else if (step.value === 'tick') running.thread.nextTick(resume, [api, steps, done], api);
  else {
    running.thread.pool.submit({
      api,
      trips: stretch(step.value, steps),
      done(error, reached) {
        if (reached) follow(api, steps, reached, done);
        else done(error);
      },
    });
  }
}

/** From here on, modules are loaded from the disk, and the pool watches for uses that race. */
function openDisk(): void {
  const thread = currentThread();
  disk();
  thread.pool.races ??= new FileRaces(thread);
}

/** Runs `steps` through the pool. Bad arguments, found before the first step, throw from here. */
export function driveAsync<T>(api: string, steps: Steps<T>, done: Done<T>): void {
  openDisk();
  follow(api, steps, steps.next(), done);
}

/** Runs `steps` on the calling thread, which they hold. */
export function driveSync<T>(steps: Steps<T>): T {
  const { clock, pool } = running.thread;
  openDisk();
  // Copying takes real time but no steps, so the run's limits are looked at here.
  meter.refuel();
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (typeof step.value === 'string') continue;
    const { ms, resource, writes = false } = step.value;
    clock.spend(ms);
    if (resource !== undefined) pool.touch(resource, writes);
  }
}
