import { running } from '../kernel/index.ts';
import { decide } from '../time/decide.ts';
import { usualExpiry, type Deadline, type Moment } from '../time/moments.ts';
import type { NodeThread } from './node-thread.ts';
import type { TimerList } from './timer-lists.ts';

/** The drain that a list still owes when it is done. */
type Drain = 'now' | 'after the next timer' | 'none';

/** One pass over the timer lists (Node's `processTimers`), which reads the clock once. */
export class TimersPhase {
  /**
   * Set when a pass ended without deciding that the next timer was not yet due, because only an
   * arrival in the coming poll could show the difference. That arrival adds the constraint.
   */
  undecided: { deadline: Deadline; now: Moment } | null = null;
  /** A timer that is usually due by now was chosen not to be. */
  putOff = false;
  /** It was put off only so that an arrival could go first. */
  awaitsArrival = false;
  #now: Moment;
  #usualNow = 0;
  readonly #thread: NodeThread;

  constructor(thread: NodeThread) {
    this.#thread = thread;
    this.#now = thread.clock.moments.last;
  }

  run(): void {
    const { clock, timers, queues, loop, world } = this.#thread;
    this.undecided = null;
    this.putOff = this.awaitsArrival = false;
    let list = timers.sorted[0];
    if (!list || clock.farFrom(list.expiry)) return;
    if (loop.sampler.skipped) {
      world.choices.skipped = true;
      if (usualExpiry(list.expiry) > clock.now) return;
    }
    this.#now = clock.moment();
    this.#usualNow = clock.now;
    timers.startedSincePass = false;
    let drain: Drain = 'none';
    for (; list && this.#isDue(list.expiry, list, false); list = timers.sorted[0]) {
      drain = this.#runList(list);
      if (drain === 'now') queues.afterCallback();
    }
    if (drain === 'after the next timer') queues.afterCallback();
  }

  #runList(list: TimerList): Drain {
    const { timers, queues, loop } = this.#thread;
    let owed = true;
    let returned = false;
    let threw = false;
    for (let timer = list.head; timer?.due; timer = list.head) {
      const { due } = timer;
      const id = timers.nextId++;
      // Node looks at the timer before it drains. Looking after is the same, since the drain
      // cannot change `due`, and lets `#isDue` see whether the drain left anything to race with.
      // After a throw there is no drain before the next timer of the list.
      if (returned) queues.afterCallback();
      owed &&= !returned;
      if (due !== list.expiry && !this.#isDue(due, list, true)) {
        timers.postpone(list, due, id);
        return owed ? 'now' : 'none';
      }
      timers.unlink(timer);
      loop.sampler.end();
      timers.latest = timer;
      const result = timer.fire();
      returned = result === true;
      threw = result === false;
      owed ||= result !== null;
    }
    // After a throw Node starts the pass over, and drains only between lists. A timer that cleared
    // itself has taken its list away, so the next list counts as the first.
    if (!timers.deleteIfEmpty(list) && threw) return 'after the next timer';
    return owed ? 'now' : 'none';
  }

  #isDue(deadline: Deadline, list: TimerList, withinList: boolean): boolean {
    const { clock, world } = this.#thread;
    const { moments } = clock;
    const now = this.#now;
    const usual = usualExpiry(deadline) <= this.#usualNow;
    const margin = Math.abs(usualExpiry(deadline) - this.#usualNow);
    const forced = this.#believedDue(deadline);
    if (forced === false) return false;
    if (this.awaitsArrival) return false;

    const no = (): boolean => moments.notReached(deadline, now);
    let due: boolean;
    if (forced) {
      due = true;
    } else if (this.#passesLookAlike(deadline, withinList) && moments.allows(no)) {
      if (!usual) this.undecided = { deadline, now };
      due = usual && this.#goesBeforeArrivals(deadline, no, margin);
    } else {
      const yes = (): boolean => moments.reached(deadline, now);
      const about = list.head?.task ?? 0;
      due = decide(moments, world.choices, { yes, no, usual, margin, topic: 'timer-due', about });
    }
    this.putOff = usual && !due;
    if (due && !usual) {
      this.#usualNow = clock.usualWake(deadline);
      clock.waitUntil(this.#usualNow);
    }
    return due;
  }

  /** Whether running a timer in this pass or in the next is the same to the program. */
  #passesLookAlike(deadline: Deadline, withinList: boolean): boolean {
    const { clock, loop, timers, arrivals, pool } = this.#thread;
    const { moments } = clock;
    if (moments.exhausted || !loop.quiet || !clock.stillAt(this.#now)) return false;
    if (pool.hasSilentTrips || arrivals.overdueAt(this.#now)) return false;
    // Waiting for the next pass would let another list overtake the rest of this one.
    const rival = withinList ? timers.sorted[1] : undefined;
    return !rival || !moments.allows(() => moments.precedes(rival.expiry, deadline, 0));
  }

  #goesBeforeArrivals(deadline: Deadline, notDue: () => boolean, margin: number): boolean {
    const { clock, arrivals, world } = this.#thread;
    const wake = clock.freshMoment();
    const yes = (): boolean => arrivals.sleepUntil(deadline, wake);
    const no = (): boolean => arrivals.canWakeBefore(deadline) && notDue();
    const question = { yes, no, usual: true, margin, topic: 'timer-due', about: 0 } as const;
    if (!decide(clock.moments, world.choices, question)) {
      this.awaitsArrival = true;
      return false;
    }
    clock.woke(wake);
    this.#now = wake;
    return true;
  }

  #believedDue({ ms }: Deadline): boolean | undefined {
    const { belief } = running.rules;
    if (belief === 'immediate-beats-timeout' && this.#thread.immediates.referenced > 0)
      return false;
    return belief === 'timeout-beats-immediate' && ms === 1 ? true : undefined;
  }
}
