// The loop's clock as unknowns. Each reading of it is a Moment, in whole milliseconds as libuv
// keeps it, and each decision taken ("this timer was due", "that one was not") is a constraint
// `to >= from + ms`. We keep the earliest times that satisfy them all. A decision is possible when
// such times exist and need no more unexplained delay than the budget. A later decision can thereby
// place a delay in the past, such as a clock tick between two `setTimeout` calls.

/** Bounds on the bookkeeping of one run. Past them it follows the usual times alone. */
const MAX_MOMENTS = 20_000;
const MAX_WORK = 1_500_000;

interface Edge {
  to: Moment;
  ms: number;
}

export class Moment {
  /** On the usual clock, which ranks orders and is what the program sees. */
  at = 0;
  /** The least and the most explained time since the thread began. */
  floor = 0;
  ceiling = 0;
  index = 0;
  /** The earliest it can be. */
  least = 0;
  /** Whole milliseconds that surely passed since the moment before. */
  step = 0;
  /** Time that may have passed without needing an explanation, summed since the thread began. */
  slack = 0;
  /** The unexplained delay just before it. */
  gap = 0;
  previous: Moment | null = null;
  next: Moment | null = null;
  /** Where the interval began that `least` had to fill. */
  origin: Moment | null = null;
  /** For the end of a sleep: waiting is explained up to here. */
  wakeBy: Deadline | null = null;
  edges: Edge[] | null = null;
}

export interface Deadline {
  from: Moment;
  ms: number;
}

export const earliest = ({ from, ms }: Deadline): number => from.least + ms;

/** When a timer is due on the usual clock. */
export const usualExpiry = ({ from, ms }: Deadline): number => Math.floor(from.at) + ms;

type Undo = Pick<Moment, 'least' | 'gap' | 'origin' | 'wakeBy'> & { moment: Moment; edges: number };

export class Moments {
  last = new Moment();
  /** Unexplained delay on this thread. */
  stalled = 0;
  /** Unexplained delay of the pool, the network and other threads. */
  late = 0;
  exhausted = false;
  readonly #budget: number;
  #work = 0;
  #undo: Undo[] = [];
  /** Fractions of a millisecond add up from here. */
  #anchor = this.last;

  constructor(budget: number) {
    this.#budget = budget;
  }

  get jitter(): number {
    return this.stalled + this.late;
  }

  /** How much more delay may be assumed. */
  get room(): number {
    return this.#budget - this.jitter + 1e-6;
  }

  toil(units: number): void {
    if ((this.#work += units) > MAX_WORK) this.exhausted = true;
  }

  append(at: number, floor: number, ceiling: number): Moment {
    const moment = new Moment();
    const previous = this.last;
    moment.at = at;
    moment.floor = floor;
    moment.ceiling = ceiling;
    moment.index = previous.index + 1;
    this.last = moment;
    if (moment.index > MAX_MOMENTS) this.exhausted = true;
    if (this.exhausted) return moment;
    moment.step = Math.floor(floor - previous.floor);
    moment.least = previous.least + moment.step;
    moment.slack = previous.slack + ceiling - previous.ceiling - moment.step;
    moment.previous = previous;
    previous.next = moment;
    const sure = Math.floor(floor - this.#anchor.floor);
    if (sure > moment.step) this.commit(() => this.require(this.#anchor, moment, sure));
    if (sure > 0) this.#anchor = moment;
    return moment;
  }

  /** Whether the constraints that `assume` adds can hold. Nothing is kept. */
  allows(assume: () => boolean): boolean {
    const { stalled, late } = this;
    const possible = assume() && this.room >= 0;
    this.#rollBack(stalled, late);
    return possible;
  }

  /** Keeps the constraints that `assume` adds, if they can hold. */
  commit(assume: () => boolean): boolean {
    const { stalled, late } = this;
    const possible = assume() && this.room >= 0;
    if (possible) this.#undo.length = 0;
    else this.#rollBack(stalled, late);
    return possible;
  }

  reached(deadline: Deadline, now: Moment): boolean {
    return this.require(deadline.from, now, deadline.ms);
  }

  notReached(deadline: Deadline, now: Moment): boolean {
    return this.require(now, deadline.from, 1 - deadline.ms);
  }

  /** Assumes that `first` is at least `margin` before `second`. */
  precedes(first: Deadline, second: Deadline, margin: number): boolean {
    return this.require(first.from, second.from, first.ms - second.ms + margin);
  }

  sleep(wake: Moment, until: Deadline): void {
    this.#save(wake);
    wake.wakeBy = until;
  }

  /** Assumes `to >= from + ms`. Only for use inside `allows` or `commit`. */
  require(from: Moment, to: Moment, ms: number): boolean {
    if (this.exhausted || (ms <= 0 && from.index <= to.index)) return true;
    // Time does not run backwards, and work that surely took a millisecond ticked the clock.
    if (from.index >= to.index && ms > -Math.floor(from.floor - to.floor)) return false;
    this.#save(from);
    (from.edges ??= []).push({ to, ms });
    if (to.least >= from.least + ms) return true;

    const moved = [to];
    this.#move(to, from.least + ms, from);
    for (const moment of moved) {
      if (moment === from) return false;
      const { next, edges, least } = moment;
      if (next && next.least < least + next.step) {
        this.#move(next, least + next.step, moment.origin);
        moved.push(next);
      }
      for (const edge of edges ?? []) {
        if (edge.to.least >= least + edge.ms) continue;
        this.#move(edge.to, least + edge.ms, moment);
        moved.push(edge.to);
      }
      this.toil(1);
    }
    for (const moment of moved) {
      this.#measureGap(moment);
      if (moment.next) this.#measureGap(moment.next);
    }
    return true;
  }

  #move(moment: Moment, least: number, cause: Moment | null): void {
    this.#save(moment);
    moment.least = least;
    moment.origin = cause && cause.index > moment.index ? cause.origin : cause;
  }

  #measureGap(moment: Moment): void {
    const { previous, origin, wakeBy } = moment;
    if (!previous) return;
    const explained = Math.max(previous.least + moment.step, wakeBy ? earliest(wakeBy) : 0);
    const since = origin && origin.index < moment.index ? origin : previous;
    const gap = Math.max(0, moment.least - explained - (moment.slack - since.slack));
    if (gap === moment.gap) return;
    this.#save(moment);
    this.stalled += gap - moment.gap;
    moment.gap = gap;
  }

  #save(moment: Moment): void {
    const { least, gap, origin, wakeBy } = moment;
    this.#undo.push({ moment, least, gap, origin, wakeBy, edges: moment.edges?.length ?? 0 });
  }

  #rollBack(stalled: number, late: number): void {
    for (let undo = this.#undo.pop(); undo; undo = this.#undo.pop()) {
      const { moment } = undo;
      moment.least = undo.least;
      moment.gap = undo.gap;
      moment.origin = undo.origin;
      moment.wakeBy = undo.wakeBy;
      if (moment.edges && moment.edges.length > undo.edges) moment.edges.pop();
    }
    this.stalled = stalled;
    this.late = late;
  }
}
