import type { Span } from '../kernel/index.ts';
import { decide } from '../time/decide.ts';
import { earliest, type Deadline, type Moment } from '../time/moments.ts';
import type { NodeThread } from './node-thread.ts';

/** When something on another thread ends, counted from a moment on this one. */
export interface Window {
  from: Moment;
  min: number;
  max: number;
  usualAt: number;
  /** This thread's unexplained delay at `from`. A later stall excuses the other thread too. */
  stalled: number;
}

/** Node reads at least this many messages from a port before it lets the loop go on. */
export const MESSAGE_BATCH = 1000;

/** Something that will reach poll, in whichever iteration the operating system decides. */
export interface Arrival extends Window {
  task: number;
  /** The number of polls begun when it was sent. It cannot be in their batches. */
  sentIn: number;
  /** Whether it keeps the loop alive. */
  holds: boolean;
  /** For a message: the thread that sent it. Poll reads ports in this order, after the pool. */
  sender?: number;
  deliver(): void;
}

/** The pool completions, messages and packets that are on their way. */
export class Arrivals {
  /** Usual order. */
  readonly waiting: Arrival[] = [];
  holding = 0;
  polls = 0;
  /** Nothing that is still on its way had ended before this time. */
  horizon = 0;
  /** Lateness has been counted up to here, so that arrivals late together count once. */
  #countedUntil = 0;
  readonly #thread: NodeThread;

  constructor(thread: NodeThread) {
    this.#thread = thread;
  }

  /** Whether something was sent during this poll, and so needs another. */
  get anyTooNew(): boolean {
    return this.waiting.some(({ sentIn }) => sentIn >= this.polls);
  }

  window({ min, usual, max }: Span): Window {
    const { clock } = this.#thread;
    return {
      from: clock.startingMoment(),
      min,
      max,
      usualAt: clock.now + usual,
      stalled: clock.moments.stalled,
    };
  }

  add(arrival: Arrival): void {
    const before = this.waiting.findLastIndex(({ usualAt }) => usualAt <= arrival.usualAt);
    this.waiting.splice(before + 1, 0, arrival);
    if (arrival.holds) this.holding++;
  }

  remove(arrival: Arrival): void {
    const index = this.waiting.indexOf(arrival);
    if (index < 0) return;
    this.waiting.splice(index, 1);
    if (arrival.holds) this.holding--;
  }

  /** The soonest that `window` can have ended, given what has been chosen so far. */
  soonest({ from, min }: Window): number {
    return Math.max(from.least + min, this.horizon);
  }

  /** The latest that it can end with no unexplained delay. A moment hides a fraction, hence the 1. */
  latest({ from, max, stalled }: Window): number {
    return from.least + max + 1 + Math.max(0, this.#thread.clock.moments.stalled - stalled);
  }

  overdueAt(moment: Moment): boolean {
    return this.#firstLatest() < moment.least;
  }

  /** Assumes that everything waiting, `except` one, was still on its way at `time`. */
  stillWaiting(time: number, except?: Window): boolean {
    const since = Math.max(this.#firstLatest(except), this.#countedUntil);
    this.#thread.clock.moments.late += Math.max(0, time - since);
    return true;
  }

  /** Keeps the assumption that `stillWaiting` was last committed with. */
  passed(time: number, except?: Window): void {
    if (this.#firstLatest(except) < time) this.#countedUntil = Math.max(this.#countedUntil, time);
    this.horizon = Math.max(this.horizon, time);
  }

  /** Assumes that `window` ended by `moment`. */
  endedBy({ from, min }: Window, moment: Moment): boolean {
    return this.#thread.clock.moments.require(from, moment, Math.floor(min));
  }

  /** Assumes that poll slept until a timer's `deadline` and nothing arrived. */
  sleepUntil(deadline: Deadline, wake: Moment): boolean {
    const { moments } = this.#thread.clock;
    moments.sleep(wake, deadline);
    return moments.reached(deadline, wake) && this.stillWaiting(wake.least);
  }

  /** Whether something on another thread has ended by now, asked outside poll. */
  hasEnded(window: Window, task: number): boolean {
    const { clock, world } = this.#thread;
    const { moments } = clock;
    const now = clock.moment();
    const overdue = now.least - Math.max(this.latest(window), this.#countedUntil);
    const ended = decide(moments, world.choices, {
      yes: () => this.endedBy(window, now),
      no: () => (moments.late += Math.max(0, overdue)) >= 0,
      usual: window.usualAt <= clock.now,
      margin: Math.abs(window.usualAt - clock.now) + 1,
      topic: 'arrival',
      about: task,
    });
    if (!ended && overdue > 0) this.#countedUntil = now.least;
    return ended;
  }

  canWakeBefore(deadline: Deadline): boolean {
    const last = earliest(deadline) + this.#thread.clock.moments.room;
    return (
      this.#thread.children.length > 0 ||
      this.waiting.some((arrival) => this.soonest(arrival) <= last)
    );
  }

  #firstLatest(except?: Window): number {
    const { moments } = this.#thread.clock;
    if (moments.exhausted) return Infinity;
    moments.toil(this.waiting.length);
    let first = Infinity;
    for (const arrival of this.waiting) {
      if (arrival !== except) first = Math.min(first, this.latest(arrival));
    }
    return first;
  }
}
