import { meter, type Clock, type Precision, type Span } from '../kernel/index.ts';
import { BusyWait } from './busy-wait.ts';
import { earliest, Moments, usualExpiry, type Deadline, type Moment } from './moments.ts';
import type { Stalls } from './stalls.ts';

/** Other machines run the same steps this much faster or slower, and neither needs explaining. */
const FASTEST = 1 / 4;
const SLOWEST = 3;

const STEPS_PER_READ = 40;
const DATE_LEAD_MS = 0.1;

/** One thread's virtual time: the usual reading, and the bounds that `Moments` reasons with. */
export class ThreadClock implements Clock {
  readonly moments: Moments;
  readonly busyWait = new BusyWait();
  idle = 0;
  #at: number;
  #floor = 0;
  #ceiling = 0;
  /** The meter's reading when it was last counted; null while another thread runs. */
  #steps: number | null = null;
  #lastRead = 0;
  /** At the program's last read: the loop's latest moment, and the ceiling's lead over the usual. */
  #readAfter: Moment | undefined;
  #spare = 0;
  readonly #stalls: Stalls;

  constructor(at: number, maxJitterMs: number, stalls: Stalls) {
    this.#stalls = stalls;
    this.#at = at;
    this.moments = new Moments(maxJitterMs);
    this.moments.last.at = at;
  }

  get now(): number {
    this.#count();
    return this.#at;
  }

  get floor(): number {
    this.#count();
    return this.#floor;
  }

  get ceiling(): number {
    this.#count();
    return this.#ceiling;
  }

  start(): void {
    this.#steps = meter.steps;
  }

  pause(): void {
    this.#count();
    this.#steps = null;
  }

  spend({ min, usual, max }: Span): void {
    this.#at += usual;
    this.#floor += min;
    this.#ceiling += max;
  }

  read(precision: Precision = 'exact'): number {
    const { now, moments } = this;
    const spare = this.#ceiling - now;
    const apart = this.#readAfter && this.#readAfter !== moments.last;
    const doubt = apart ? moments.room + spare - this.#spare : 0;
    this.#readAfter = moments.last;
    this.#spare = spare;
    const { busyWait } = this;
    const hurried = busyWait.reads > 0;
    const stride = busyWait.read(now, meter.steps - this.#lastRead, precision, doubt);
    const stall = stride ? 0 : this.#stalls.at(now);
    if (stride) this.spend(stride);
    this.#stall(stall);
    if (stride && !hurried) this.#stalls.forget(busyWait.reads - 1);
    meter.charge(STEPS_PER_READ);
    this.#lastRead = meter.steps;
    const reading = this.now + (precision === 'whole' && this.#stalls.hasty ? DATE_LEAD_MS : 0);
    this.#stall(-stall);
    return reading;
  }

  /**
   * When poll usually wakes for a timer: a full delay after it was set, and early in a millisecond,
   * so that the usual schedule has no clock tick in the middle of a short callback.
   */
  usualWake(deadline: Deadline): number {
    const fraction = (this.#stalls.hasty ? 0 : deadline.from.at % 1) + 0.02;
    return usualExpiry(deadline) + (fraction < 0.6 ? fraction : 1.05);
  }

  /** A reading of the loop's clock. */
  moment(): Moment {
    const { last } = this.moments;
    return this.ceiling === last.ceiling ? last : this.freshMoment();
  }

  /** A reading that something starts from. The clock may tick before the next, however soon. */
  startingMoment(): Moment {
    const moment = this.moment();
    this.#ceiling += 1e-6;
    return moment;
  }

  freshMoment(): Moment {
    return this.moments.append(this.now, this.#floor, this.#ceiling);
  }

  /** Whether nothing that a timer could notice has happened since `moment`. */
  stillAt(moment: Moment): boolean {
    return this.moments.last === moment && this.floor - moment.floor < 1;
  }

  /** Whether `deadline` is so far off that no delay within the budget reaches it. */
  farFrom({ from, ms }: Deadline): boolean {
    if (this.moments.exhausted) return false;
    // Over many short sleeps the usual clock, which wakes a little late, gets ahead of the bounds.
    const passed = Math.max(this.ceiling - from.ceiling, this.now - from.at);
    return ms - passed - 1 > this.moments.room + this.moments.stalled;
  }

  /** Accounts for a sleep that ended at `wake`, which is the last moment. */
  woke(wake: Moment): void {
    if (!wake.wakeBy || !wake.previous) return;
    const longest = earliest(wake.wakeBy);
    wake.slack += Math.max(0, longest - wake.least);
    wake.ceiling = this.#ceiling += Math.max(0, longest - wake.previous.least);
  }

  waitUntil(at: number): void {
    const ms = at - this.now;
    if (ms <= 0) return;
    this.#at = at;
    this.idle += ms;
  }

  #stall(wanted: number): void {
    if (wanted <= 0) return;
    const ms = Math.min(wanted, Math.floor(this.moments.room));
    this.spend({ min: ms, usual: ms, max: ms });
    this.moments.stalled += ms;
  }

  #count(): void {
    if (this.#steps === null) return;
    const { steps } = meter;
    const ms = (steps - this.#steps) / 1e6;
    this.#steps = steps;
    this.#at += ms;
    this.#floor += ms * FASTEST;
    this.#ceiling += ms * SLOWEST;
  }
}
