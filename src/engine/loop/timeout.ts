import { meter, running, type Callback } from '../kernel/index.ts';
import { emitWarning } from '../process/reports.ts';
import type { Moment } from '../time/moments.ts';
import { currentThread } from './current.ts';
import { FRAMES } from './frames.ts';
import type { Timer } from './timer-lists.ts';

export const TIMEOUT_MAX = 2 ** 31 - 1;
export const kRefed = Symbol('refed');
const STEPS_PER_TIMER = 300;

const warnedOf = (): Set<string> => new Set();
export const timersById = (): Map<string, Timeout> => new Map();

function warnOnce(type: string, problem: string): void {
  const warned = running.thread.local(warnedOf);
  if (warned.has(type) || !running.rules.warnsOfOddDelays) return;
  warned.add(type);
  emitWarning(`${problem}\nTimeout duration was set to 1.`, type);
}

function delayOf(after: unknown): number {
  const ms = after === undefined ? 1 : (after as number) * 1;
  if (ms >= 1 && ms <= TIMEOUT_MAX) return ms;
  if (ms > TIMEOUT_MAX) {
    const problem = `${String(ms)} does not fit into a 32-bit signed integer.`;
    emitWarning(`${problem}\nTimeout duration was set to 1.`, 'TimeoutOverflowWarning');
  } else if (ms < 0) {
    warnOnce('TimeoutNegativeWarning', `${String(ms)} is a negative number.`);
  } else if (Number.isNaN(ms)) {
    warnOnce('TimeoutNaNWarning', 'NaN is not a number.');
  }
  return 1;
}

/** What `setTimeout` returns. The underscored fields are the ones that Node's own modules use. */
export class Timeout {
  _idleTimeout: number;
  _idleStart: number | null = null;
  _onTimeout: Callback | null;
  _timerArgs: unknown[] | undefined;
  _repeat: number | null;
  _destroyed = false;
  [kRefed]: boolean;
  readonly #thread = currentThread();
  readonly #id = ++this.#thread.lastTimerId;
  #context = this.#thread.context;
  readonly #timer: Timer;

  constructor(
    callback: Callback,
    after: unknown,
    args: unknown[] | undefined,
    repeat: boolean,
    refed: boolean,
  ) {
    this._idleTimeout = delayOf(after);
    this._onTimeout = callback;
    this._timerArgs = args;
    this._repeat = repeat ? this._idleTimeout : null;
    this[kRefed] = refed;
    if (refed) this.#thread.timers.referenced++;
    this.#timer = {
      due: null,
      list: null,
      previous: null,
      next: null,
      task: 0,
      api: repeat ? 'setInterval' : 'setTimeout',
      get name(): string {
        return callback.name;
      },
      fire: () => this.#fire(),
    };
  }

  // The class never names itself: a bundler would rename it, and its name shows in stack traces.
  static insert(timeout: Timeout, ms: number): void {
    timeout.#insert(ms);
  }

  static clear(timeout: Timeout): void {
    timeout.#clear();
  }

  refresh(): this {
    if (this._idleTimeout < 0) return this;
    this.#insert(this._idleTimeout);
    if (!this._destroyed) return this;
    // Node makes a revived timer a new async resource.
    this.#context = this.#thread.context;
    if (this[kRefed]) this.#thread.timers.referenced++;
    this._destroyed = false;
    return this;
  }

  ref(): this {
    if (!this[kRefed] && !this._destroyed) this.#thread.timers.referenced++;
    this[kRefed] = true;
    return this;
  }

  unref(): this {
    if (this[kRefed] && !this._destroyed) this.#thread.timers.referenced--;
    this[kRefed] = false;
    return this;
  }

  hasRef(): boolean {
    return this[kRefed];
  }

  close(): this {
    this.#clear();
    return this;
  }

  [Symbol.toPrimitive](): number {
    this.#thread.local(timersById).set(String(this.#id), this);
    return this.#id;
  }

  #insert(ms: number, from?: Moment): void {
    const { clock, timers } = this.#thread;
    if (!from) meter.charge(STEPS_PER_TIMER);
    const start = from ?? clock.startingMoment();
    this.#cancelTask();
    this._idleStart = Math.floor(start.at);
    timers.append(this.#timer, { from: start, ms: Math.trunc(ms) });
  }

  #clear(): void {
    this._onTimeout = null;
    if (this._destroyed) return;
    const { timers } = this.#thread;
    this.#cancelTask();
    timers.unlink(this.#timer);
    // Node leaves the emptied list of an unreferenced timer in place.
    if (this[kRefed]) timers.deleteIfEmpty(timers.listOf(this._idleTimeout));
    this.#retire();
    this._idleTimeout = -1;
  }

  #cancelTask(): void {
    if (this.#timer.list) running.recorder?.emit({ type: 'cancelled', task: this.#timer.task });
  }

  #retire(): void {
    this._destroyed = true;
    if (this[kRefed]) this.#thread.timers.referenced--;
  }

  #fire(): boolean | null {
    const thread = this.#thread;
    if (!this._onTimeout) {
      if (!this._destroyed) this.#retire();
      return null;
    }
    // An interval's next beat counts from when this one began, so lateness accumulates.
    const began = this._repeat ? thread.clock.moment() : undefined;
    return thread.runTask(this.#timer.task, this.#context, FRAMES.timer, () => {
      try {
        this._onTimeout?.(...((this._timerArgs ?? []) as never[]));
      } finally {
        if (running.rules.storesOnResources) this.#context = thread.context;
        if (this._repeat && this._idleTimeout !== -1) {
          this.#insert((this._idleTimeout = this._repeat), began);
        } else if (!this.#timer.list && !this._destroyed) {
          this.#retire();
        }
      }
    });
  }
}
