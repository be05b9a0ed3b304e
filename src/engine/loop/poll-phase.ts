import { running } from '../kernel/index.ts';
import type { Option } from '../time/choices.ts';
import { earliest, usualExpiry, type Deadline, type Moment } from '../time/moments.ts';
import { MESSAGE_BATCH, type Arrival } from './arrivals.ts';
import type { Call } from './native-io.ts';
import type { NodeThread } from './node-thread.ts';
import { advanceWorkers } from './worker-turns.ts';

/** What happens next in a batch: an arrival, or else the next ready call or the end of poll. */
interface Step extends Option {
  arrival: Arrival | null;
  assume: () => boolean;
}

/** Breaks ties in favour of the usual order. */
const NUDGE = 0.001;

/** The state of one visit to poll. */
interface Batch {
  ready: Call[];
  /** When poll took its snapshot. */
  moment: Moment;
  usualAt: number;
  /** Nothing has been delivered yet, and poll is asleep. */
  asleep: boolean;
  timer: Deadline | undefined;
  /** Arrivals sent in this poll or later needed the loop to turn again while the timer waited. */
  enteredIn: number;
  entered: Moment;
  delivered: number;
  /** The sender of the last arrival, or -1 for the pool. */
  sender: number;
}

/** Unlike the pool's snapshot, ports are read as they are, so a message can join a batch under way. */
function joins({ sender }: Arrival, { delivered }: Batch): boolean {
  return sender !== undefined && delivered > 0 && delivered < MESSAGE_BATCH;
}

/** Poll: sleeps if nothing else waits, then delivers one snapshot of what has arrived. */
export class PollPhase {
  /** Milliseconds asleep so far. A stall that a schedule assumes elsewhere is not sleep. */
  slept = 0;
  readonly #thread: NodeThread;

  constructor(thread: NodeThread) {
    this.#thread = thread;
  }

  /** When the usual clock next has something for a sleeping poll. */
  get usualWake(): number {
    const { timers, arrivals, clock } = this.#thread;
    const timer = timers.sorted[0];
    return Math.min(
      timer ? clock.usualWake(timer.expiry) : Infinity,
      arrivals.waiting[0]?.usualAt ?? Infinity,
    );
  }

  run(maySleep: boolean): void {
    const { arrivals, pool, io, clock, timers, loop, world } = this.#thread;
    const enteredIn = ++arrivals.polls;
    const timer = timers.sorted[0]?.expiry;
    const wokenSilently = pool.advance();
    const asleep =
      maySleep && !(wokenSilently && !loop.quiet) && (!timer || this.#canWaitFor(timer));
    const ready = io.readyCalls.splice(0);
    const impatient = running.rules.belief === 'io-before-immediate' && pool.busy > 0;
    const [first] = arrivals.waiting;
    const skipped = first !== undefined && loop.sampler.skipped;
    world.choices.skipped ||= skipped;
    if (!asleep && !impatient && (!first || (skipped && first.usualAt > clock.now))) {
      for (const call of ready) io.run(call);
      return;
    }
    const entered = clock.moment();
    // Trips that run none of the program's code are taken as early as they can be: any lateness
    // of theirs is the same to the program as lateness of the last trip.
    while (
      (asleep || impatient) &&
      (pool.hasSilentTrips || (wokenSilently && arrivals.anyTooNew))
    ) {
      loop.turnSilently();
      arrivals.polls++;
      pool.advance(timer ? usualExpiry(timer) : Infinity);
    }
    const moment = asleep ? clock.freshMoment() : entered;
    const batch = {
      ready,
      moment,
      usualAt: clock.now,
      asleep,
      timer,
      enteredIn,
      entered,
      delivered: 0,
      sender: -1,
    };
    if (impatient) this.#deliverEverything();
    while (this.#step(batch));
  }

  /** Whether poll can sleep at all before `timer` is due. */
  #canWaitFor(timer: Deadline): boolean {
    const { clock, timersPhase } = this.#thread;
    if (timersPhase.putOff) return true;
    if (usualExpiry(timer) <= clock.now) return false;
    const now = clock.moment();
    return clock.moments.allows(() => clock.moments.notReached(timer, now));
  }

  #step(batch: Batch): boolean {
    const { arrivals, clock, world, timersPhase, io } = this.#thread;
    const { moments } = clock;
    const options = this.#options(batch);
    const possible = moments.exhausted
      ? []
      : options.filter(({ assume }) => moments.allows(assume));
    if (possible.length === 0 && timersPhase.awaitsArrival) world.choices.giveUp();
    const usual = options.reduce((best, option) => (option.cost < best.cost ? option : best));
    const step = world.choices.pick(possible.length > 0 ? possible : [usual]);
    const { arrival } = step;
    if (possible.length > 1) {
      const about = (arrival ?? possible.find((option) => option.arrival)?.arrival)?.task ?? 0;
      running.recorder?.emit({ type: 'choice', question: 'arrival', about });
    }
    moments.commit(step.assume);
    if (batch.asleep) this.#wake(batch, arrival);

    if (!arrival) {
      const call = batch.ready.shift();
      if (call) io.run(call);
      else arrivals.passed(batch.moment.least);
      return call !== undefined;
    }
    timersPhase.undecided = null;
    timersPhase.awaitsArrival = timersPhase.putOff = false;
    if (!joins(arrival, batch)) arrivals.passed(arrivals.soonest(arrival), arrival);
    batch.delivered++;
    batch.sender = arrival.sender ?? -1;
    arrivals.remove(arrival);
    this.#thread.loop.sampler.end();
    arrival.deliver();
    if (this.#thread.children.length > 0) advanceWorkers(this.#thread, () => clock.now);
    return !this.#restCanWait(batch);
  }

  #options(batch: Batch): Step[] {
    const { arrivals, clock, timersPhase } = this.#thread;
    const { asleep, timer, moment } = batch;
    const options: Step[] = [];
    let first: Arrival | undefined;
    /** How long ago, on the usual clock, the longest-waiting arrival was there to be taken. */
    let waited = -Infinity;
    for (const arrival of arrivals.waiting) {
      const joining = joins(arrival, batch);
      if (arrival.sentIn >= arrivals.polls && !joining) continue;
      first ??= arrival;
      // A port that poll has passed is usually left for the next poll.
      const ahead = joining && (arrival.sender ?? 0) >= batch.sender;
      const late = arrival.usualAt - (ahead ? clock.now : batch.usualAt);
      waited = Math.max(waited, -late);
      const cost = Math.max(0, late) + (arrival.usualAt - first.usualAt + options.length) * NUDGE;
      const now = joining ? clock.moment() : undefined;
      const assume = (): boolean =>
        now ? arrivals.endedBy(arrival, now) : this.#arrives(arrival, batch);
      options.push({ arrival, cost, assume });
      if (clock.moments.exhausted) break;
    }
    if (!asleep) {
      const cost = waited >= 0 ? waited + 0.1 : -NUDGE;
      const assume = (): boolean => batch.ready.length > 0 || arrivals.stillWaiting(moment.least);
      options.push({ arrival: null, cost, assume });
    } else if (timer && (!timersPhase.awaitsArrival || options.length === 0)) {
      const cost = Math.max(0, clock.usualWake(timer) - batch.usualAt) + NUDGE;
      const assume = (): boolean =>
        !timersPhase.awaitsArrival && arrivals.sleepUntil(timer, moment);
      options.push({ arrival: null, cost, assume });
    } else if (options.length === 0) {
      options.push({ arrival: null, cost: 0, assume: () => true });
    }
    return options;
  }

  #arrives(arrival: Arrival, { asleep, timer, moment, enteredIn, entered }: Batch): boolean {
    const { arrivals, clock, timersPhase } = this.#thread;
    const { moments } = clock;
    const { undecided } = timersPhase;
    if (undecided && !moments.notReached(undecided.deadline, undecided.now)) return false;
    if (timer && arrival.sentIn >= enteredIn && !moments.notReached(timer, entered)) return false;
    if (asleep) {
      const own = {
        from: arrival.from,
        ms: Math.max(arrival.max, arrivals.horizon - arrival.from.least),
      };
      moments.sleep(moment, timer && earliest(timer) < earliest(own) ? timer : own);
    }
    return (
      arrivals.endedBy(arrival, moment) && arrivals.stillWaiting(arrivals.soonest(arrival), arrival)
    );
  }

  #wake(batch: Batch, arrival: Arrival | null): void {
    const { clock } = this.#thread;
    const timerAt = batch.timer ? clock.usualWake(batch.timer) : Infinity;
    // An arrival that is chosen to come early does not move the clock to its usual time.
    const at = arrival ? Math.min(arrival.usualAt, timerAt - 1) : timerAt;
    const ms = at - clock.now;
    if (ms > 0 && ms < Infinity) {
      running.recorder?.emit({ type: 'sleep', ms });
      clock.waitUntil(at);
      this.slept += ms;
    }
    clock.woke(batch.moment);
    batch.moment.at = batch.usualAt = clock.now;
    batch.asleep = false;
  }

  /** Whether leaving the rest of the batch to the next poll loses no order, so needs no choice. */
  #restCanWait({ ready, moment }: Batch): boolean {
    const { arrivals, clock, loop, timers } = this.#thread;
    const { moments } = clock;
    if (ready.length > 0 || moments.exhausted || !loop.quiet) return false;
    if (clock.floor - moment.floor >= 1 || arrivals.overdueAt(moment)) return false;
    const timer = timers.sorted[0]?.expiry;
    if (!timer || clock.farFrom(timer)) return true;
    // The pass in between would have to find `timer` not due, and so would limit how late a timer
    // started since the last pass can have been set.
    return !timers.startedSincePass && this.#canWaitFor(timer);
  }

  /** The belief that poll, being drawn above check, finishes all I/O first. */
  #deliverEverything(): void {
    const { arrivals } = this.#thread;
    for (const arrival of [...arrivals.waiting]) {
      arrivals.remove(arrival);
      arrival.deliver();
    }
  }
}
