import { running } from '../kernel/index.ts';
import { decide } from '../time/decide.ts';
import { usualExpiry, type Deadline } from '../time/moments.ts';
import type { NodeThread } from './node-thread.ts';

/** A timer as the loop holds it. */
export interface Timer {
  due: Deadline | null;
  list: TimerList | null;
  previous: Timer | null;
  next: Timer | null;
  task: number;
  /** For messages: `setTimeout` and the callback's name. */
  readonly api: string;
  readonly name: string;
  /** Runs the callback, and says whether it returned rather than threw. Null when it was cleared. */
  fire(): boolean | null;
}

/** The timers of one duration, first in first out. */
export interface TimerList {
  ms: number;
  /** When its head was due at the time the list was last sorted. Clearing the head leaves it. */
  expiry: Deadline;
  id: number;
  head: Timer | null;
  tail: Timer | null;
}

/** Node's timer structure (`lib/internal/timers.js`): lists by duration, sorted by expiry. */
export class TimerLists {
  /** Soonest first. */
  readonly sorted: TimerList[] = [];
  /** Timers that hold the process open. */
  referenced = 0;
  nextId = 0;
  /** Whether a timer has been started since the last pass read the clock. */
  startedSincePass = false;
  /** The timer that fired last. While it runs it is in no list. */
  latest: Timer | undefined;
  readonly #byDuration = new Map<number, TimerList>();
  readonly #thread: NodeThread;

  constructor(thread: NodeThread) {
    this.#thread = thread;
  }

  append(timer: Timer, due: Deadline): void {
    this.unlink(timer);
    this.startedSincePass = true;
    let list = this.#byDuration.get(due.ms);
    if (!list) {
      list = { ms: due.ms, expiry: due, id: this.nextId++, head: null, tail: null };
      this.#byDuration.set(due.ms, list);
    }
    if (running.recorder) {
      const details = { delay: due.ms, dueAt: due.from.at + due.ms };
      timer.task = running.recorder.queued('timer', timer.api, timer.name, details);
    }
    timer.due = due;
    timer.list = list;
    timer.previous = list.tail;
    if (list.tail) list.tail.next = timer;
    else list.head = timer;
    list.tail = timer;
    if (list.expiry === due) this.#sort(list);
  }

  unlink(timer: Timer): void {
    const { list, previous, next } = timer;
    if (!list) return;
    if (previous) previous.next = next;
    else list.head = next;
    if (next) next.previous = previous;
    else list.tail = previous;
    timer.list = timer.previous = timer.next = null;
  }

  /** Returns false if the list had been deleted already. */
  deleteIfEmpty(list: TimerList | undefined): boolean {
    if (!list || this.#byDuration.get(list.ms) !== list) return false;
    if (list.head) return true;
    this.#byDuration.delete(list.ms);
    this.sorted.splice(this.sorted.indexOf(list), 1);
    return true;
  }

  listOf(ms: number): TimerList | undefined {
    return this.#byDuration.get(Math.trunc(ms));
  }

  /** Puts the front list back in order after its next timer turned out not to be due. */
  postpone(list: TimerList, expiry: Deadline, id: number): void {
    if (this.sorted[0] !== list) return;
    this.sorted.shift();
    list.expiry = expiry;
    list.id = id;
    this.#sort(list);
  }

  #sort(list: TimerList): void {
    let low = 0;
    let high = this.sorted.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#goesFirst(this.sorted[middle] as TimerList, list)) low = middle + 1;
      else high = middle;
    }
    this.sorted.splice(low, 0, list);
  }

  #goesFirst(other: TimerList, list: TimerList): boolean {
    const { clock, world } = this.#thread;
    const { moments } = clock;
    const tie = other.id < list.id ? 0 : 1;
    const lead = usualExpiry(list.expiry) - usualExpiry(other.expiry) - tie;
    return decide(moments, world.choices, {
      yes: () => moments.precedes(other.expiry, list.expiry, tie),
      no: () => moments.precedes(list.expiry, other.expiry, 1 - tie),
      usual: lead >= 0,
      margin: Math.abs(lead + 0.5),
      topic: 'timer-order',
      about: list.head?.task ?? 0,
    });
  }
}
