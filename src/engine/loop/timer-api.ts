import { refuse, running, type Callback } from '../kernel/index.ts';
import { validate } from '../process/reports.ts';
import { currentThread } from './current.ts';
import { Immediate } from './immediates.ts';
import { kRefed, Timeout, TIMEOUT_MAX, timersById } from './timeout.ts';

export { Immediate, Timeout };

function checked(callback: unknown): Callback {
  if (typeof callback !== 'function') validate('Function', callback, 'callback');
  return callback as Callback;
}

function start(
  callback: unknown,
  after: unknown,
  args: unknown[],
  repeat: boolean,
  refed = true,
): Timeout {
  const timeout = new Timeout(
    checked(callback),
    after,
    args.length > 0 ? args : undefined,
    repeat,
    refed,
  );
  Timeout.insert(timeout, timeout._idleTimeout);
  return timeout;
}

function clear(timer: unknown): void {
  const byId = typeof timer === 'number' || typeof timer === 'string';
  const timeout = byId ? running.thread.local(timersById).get(String(timer)) : timer;
  if (timeout instanceof Timeout) Timeout.clear(timeout);
}

export const timerGlobals = {
  setTimeout: (callback: unknown, after?: unknown, ...args: unknown[]): Timeout =>
    start(callback, after, args, false),
  setInterval: (callback: unknown, after?: unknown, ...args: unknown[]): Timeout =>
    start(callback, after, args, true),
  setImmediate: (callback: unknown, ...args: unknown[]): Immediate =>
    new Immediate(checked(callback), args.length > 0 ? args : undefined),
  clearTimeout: (timer: unknown): void => clear(timer),
  clearInterval: (timer: unknown): void => clear(timer),
  clearImmediate: (immediate: unknown): void => {
    if (immediate instanceof Immediate) Immediate.clear(immediate);
    // Node 22 does not check what it is given, and miscounts its immediates from then on.
    if (immediate instanceof Timeout && running.rules.node < 24)
      refuse('clearImmediate of a timeout');
  },
};

export function queueMicrotask(callback: unknown): void {
  currentThread().queues.defer('microtask', checked(callback), undefined, 'queueMicrotask');
}

export function nextTick(callback: unknown, ...args: unknown[]): void {
  running.thread.nextTick(checked(callback), args.length > 0 ? args : undefined);
}

const promised = (): Record<string, unknown> =>
  running.thread.require('timers/promises') as Record<string, unknown>;

for (const name of ['setTimeout', 'setImmediate'] as const) {
  Object.defineProperty(timerGlobals[name], Symbol.for('nodejs.util.promisify.custom'), {
    enumerable: true,
    get: () => promised()[name],
  });
}

for (const [{ prototype }, end] of [
  [Timeout, timerGlobals.clearTimeout],
  [Immediate, timerGlobals.clearImmediate],
] as const) {
  Object.defineProperty(prototype, Symbol.dispose, {
    value(this: unknown): void {
      end(this);
    },
  });
}

/** `node:timers`. */
export const timersModule = Object.defineProperty({ ...timerGlobals }, 'promises', {
  get: promised,
});

const setUnrefTimeout = (callback: unknown, after: unknown, ...args: unknown[]): Timeout =>
  start(callback, after, args, false, false);

/** What Node's own modules take from `internal/timers`. */
export const internalTimers = {
  TIMEOUT_MAX,
  kTimeout: Symbol('timeout'),
  kRefed,
  Timeout,
  Immediate,
  insert: (timeout: Timeout, ms: number): void => Timeout.insert(timeout, ms),
  setUnrefTimeout,
  reuseOrCreateUnrefTimeout: (
    _spent: unknown,
    callback: unknown,
    after: unknown,
    arg: unknown,
  ): Timeout => setUnrefTimeout(callback, after, arg),
  getTimerDuration(ms: number, name: string): number {
    if (typeof ms !== 'number' || !(ms >= 0 && ms < Infinity)) {
      validate('Number', ms, name, 0, Number.MAX_VALUE);
    }
    return Math.min(ms, TIMEOUT_MAX);
  },
};
