import { abandon, meter, running, type Pool, type PoolWork, type Trip } from '../kernel/index.ts';
import type { Arrival, Window } from './arrivals.ts';
import { Contention, overlap } from './contention.ts';
import type { NodeThread } from './node-thread.ts';
import { advanceWorkers } from './worker-turns.ts';
import { openPool } from './pool-threads.ts';
import { Sampler } from '../time/sampler.ts';

const STEPS_PER_SUBMIT = 3000;
/** A trip shorter than this is not worth modelling as holding a thread while it is late. */
const BRIEF_MS = 1;
/** Other threads' jobs may hold the pool this many times longer than usual with no explanation. */
const SLOWEST_WAIT = 6;
/** How far from the usual it is for a job to act before another and report after it. */
const OVERTAKEN_MS = 1;

/** For `world.local`: the files that each thread has used since there were several. */
const usesByThread = (): Contention => new Contention();

/** One call such as `fs.readFile`, across all its trips. */
interface Operation {
  work: PoolWork<unknown>;
  context: unknown;
  trips: number;
  order: number;
  outcome?: { error: unknown; value: unknown };
}

interface PoolJob extends Arrival {
  operation: Operation;
  trip: Trip;
  /** The pool thread that it holds, or -1. */
  slot: number;
  /** Its effect has happened, and this is the operation's next trip, or null at its end. */
  following?: Trip | null;
  /** Counts the synchronous calls that have asked whether it has ended. */
  looks?: Sampler;
}

/**
 * One thread's use of libuv's pool. A trip that is not an operation's last is silent: it runs none of the
 * program's code, so it ends in the first poll that it can and is never a choice, unless two
 * operations contend for one file.
 */
export class ThreadPool implements Pool {
  busy = 0;
  #size = 0;
  #free: number[] = [];
  #lookups = 0;
  #submitted = 0;
  #delivered = 0;
  readonly #queue: PoolJob[] = [];
  /** Running, and not yet known to be the last of their operation. */
  #unseen: PoolJob[] = [];
  /** Running, with an effect that waits for their turn because of contention. */
  readonly #contested = new Set<PoolJob>();
  /** Under the belief that I/O ends in the order started: last trips that wait for earlier ones. */
  readonly #heldBack = new Map<number, PoolJob>();
  readonly #contention = new Contention();
  readonly #thread: NodeThread;

  constructor(thread: NodeThread) {
    this.#thread = thread;
  }

  get hasSilentTrips(): boolean {
    return this.#unseen.length > 0;
  }

  /** When the first of those trips usually ends. */
  get usualWake(): number {
    return this.#unseen.reduce((first, { usualAt }) => Math.min(first, usualAt), Infinity);
  }

  submit<T>(work: PoolWork<T>): void {
    if (this.#size === 0) this.#open();
    const operation: Operation = { work, context: this.#thread.context, trips: 0, order: 0 };
    const trip = this.#resume(operation);
    operation.order = this.#submitted++;
    this.busy++;
    meter.charge(STEPS_PER_SUBMIT);
    this.#enqueue(operation, trip ?? { name: '', ms: { min: 0, usual: 0.05, max: 1 } });
  }

  touch(resource: string, writes: boolean): void {
    if (this.busy === 0 && this.#thread.world.threads.length === 1) return;
    this.#note(null, resource, writes);
    const { arrivals, clock, world } = this.#thread;
    if (world.contended) advanceWorkers(this.#thread, () => clock.now);
    for (const job of this.#rivalsFor(resource, writes)) {
      if (!this.#hasEnded(job)) continue;
      if (this.#takeEffect(job) && job.trip.joined) {
        arrivals.remove(job);
        this.#continue(job);
      }
    }
  }

  /**
   * Ends the silent trips that this poll can, and returns whether there were any. A sleeping poll
   * passes `sleepLimit`, and waits for each.
   */
  advance(sleepLimit?: number): boolean {
    const { arrivals, clock } = this.#thread;
    let any = false;
    const later: PoolJob[] = [];
    // Jobs that start as threads come free join the list while it is walked.
    for (const job of this.#unseen) {
      if (job.sentIn >= arrivals.polls) {
        later.push(job);
      } else if (this.#takeEffect(job)) {
        if (job.trip.joined) {
          this.#continue(job);
          continue;
        }
        any = true;
        if (sleepLimit !== undefined) clock.waitUntil(Math.min(job.usualAt, sleepLimit));
        this.#deliver(job, true);
      } else {
        // Its operation could have been late in any of its trips, without a thread held for long.
        if (job.operation.trips > 1 && job.trip.ms.usual < BRIEF_MS && this.#size > 1)
          this.#release(job);
        this.#offer(job);
      }
    }
    this.#unseen = later;
    return any;
  }

  /** The running trips whose order against this use of a file matters. */
  *#rivalsFor(resource: string, writes = false): Generator<PoolJob> {
    for (const job of this.#contested) {
      if (overlap(job.trip.resource ?? '', resource) && (writes || job.trip.writes)) yield job;
    }
  }

  /** A rival may reach the file before `job` does, and still report back after it. */
  #letRivalsAct(job: PoolJob): void {
    const { choices } = this.#thread.world;
    if (!this.#contested.has(job)) return;
    for (const rival of this.#rivalsFor(job.trip.resource ?? '', job.trip.writes)) {
      if (rival === job || !choices.decide(false, OVERTAKEN_MS)) continue;
      // With another trip to come, it could as well have reported first and been late in that one.
      if (this.#takeEffect(rival)) choices.giveUp();
    }
  }

  /** A loop that watches the disk asks thousands of times, so it is sampled like any other spin. */
  #hasEnded(job: PoolJob): boolean {
    const { arrivals, clock, loop, world } = this.#thread;
    const looks = (job.looks ??= new Sampler());
    looks.turn(world.output.lines.length);
    world.choices.skipped ||= looks.skipped;
    if (looks.skipped && job.usualAt > clock.now) return false;
    const { sampler } = loop;
    loop.sampler = looks;
    const ended = arrivals.hasEnded(job, job.task);
    loop.sampler = sampler;
    return ended;
  }

  #open(): void {
    const { size } = this.#thread.world.local(openPool);
    this.#size = size;
    this.#free = Array.from({ length: size }, (_, index) => size - 1 - index);
  }

  #resume(operation: Operation): Trip | null {
    if (operation.outcome) return null;
    try {
      const step = operation.work.trips.next();
      if (!step.done) return step.value;
      operation.outcome = { error: null, value: step.value };
    } catch (error) {
      if (meter.halted || operation.trips === 0) throw error;
      operation.outcome = { error, value: undefined };
    }
    return null;
  }

  #note(operation: Operation | null, resource: string, writes: boolean): void {
    const { world } = this.#thread;
    if (world.contended) return;
    const shared =
      world.threads.length > 1 && world.local(usesByThread).clashes(this.#thread, resource, writes);
    if (shared || this.#contention.clashes(operation, resource, writes)) abandon(Contention.found);
  }

  #enqueue(operation: Operation, trip: Trip, after?: Window): void {
    const { arrivals, world, id } = this.#thread;
    operation.trips++;
    if (trip.resource !== undefined) this.#note(operation, trip.resource, trip.writes ?? false);
    const wait = world.local(openPool).book(id, this.#thread.clock.now, trip.ms.usual);
    const { from, max, usualAt, stalled } = arrivals.window({
      min: 0,
      usual: wait,
      max: wait * SLOWEST_WAIT,
    });
    const task = running.recorder?.queued('poll', operation.work.api, trip.name) ?? 0;
    const job: PoolJob = {
      from,
      min: 0,
      max,
      usualAt,
      stalled,
      task,
      sentIn: arrivals.polls,
      holds: false,
      deliver: () => this.#deliver(job, false),
      operation,
      trip,
      slot: -1,
    };
    if (after) this.#delay(job, after);
    this.#queue.push(job);
    this.#fill();
    if (job.slot < 0) running.recorder?.emit({ type: 'pool', task, state: 'waiting' });
  }

  /** Makes `job` start no sooner than `other` ends. */
  #delay(job: PoolJob, other: Window): void {
    const { arrivals } = this.#thread;
    const soonest = arrivals.soonest(other);
    job.min = Math.max(job.min, soonest - job.from.least);
    job.max = Math.max(job.max, Math.max(soonest, arrivals.latest(other) - 1) - job.from.least);
    job.usualAt = Math.max(job.usualAt, other.usualAt);
  }

  #fill(freedBy?: PoolJob): void {
    while (this.#free.length > 0) {
      const lookupsFull = this.#lookups >= Math.ceil(this.#size / 2);
      const index = this.#queue.findIndex(({ trip }) => !(trip.lookup && lookupsFull));
      const [job] = index < 0 ? [] : this.#queue.splice(index, 1);
      if (!job) return;
      if (freedBy) this.#delay(job, freedBy);
      job.slot = this.#free.pop() ?? 0;
      if (job.trip.lookup) this.#lookups++;
      this.#show(job, 'running');
      this.#start(job);
    }
  }

  #start(job: PoolJob): void {
    const { ms, resource } = job.trip;
    job.min += ms.min;
    job.max += ms.max;
    job.usualAt += ms.usual;
    if (this.#thread.world.contended && resource !== undefined) {
      this.#contested.add(job);
      this.#offer(job);
    } else {
      this.#unseen.push(job);
    }
  }

  /** Goes on to the next part of a job that keeps its thread. */
  #continue(job: PoolJob): void {
    const { operation, following } = job;
    if (!following) return;
    if (following.resource !== undefined)
      this.#note(operation, following.resource, following.writes ?? false);
    job.trip = following;
    job.following = undefined;
    this.#start(job);
  }

  #offer(job: PoolJob): void {
    const inOrder = running.rules.belief === 'io-in-start-order';
    if (inOrder && job.operation.order > this.#delivered) {
      this.#release(job);
      this.#heldBack.set(job.operation.order, job);
    } else {
      this.#thread.arrivals.add(job);
    }
  }

  /** Returns the operation's next trip. */
  #takeEffect(job: PoolJob): Trip | null {
    if (job.following !== undefined) return job.following;
    this.#contested.delete(job);
    // The effect is the pool thread's work, so its steps are not on this thread's clock.
    const { clock } = this.#thread;
    clock.pause();
    job.following = this.#resume(job.operation);
    clock.start();
    return job.following;
  }

  #release(job: PoolJob): void {
    if (job.slot < 0) return;
    this.#show(job, 'done');
    this.#free.push(job.slot);
    if (job.trip.lookup) this.#lookups--;
    job.slot = -1;
    this.#fill(job);
  }

  #deliver(job: PoolJob, silent: boolean): void {
    const thread = this.#thread;
    const { operation, task } = job;
    this.#letRivalsAct(job);
    const following = this.#takeEffect(job);
    if (following && job.trip.joined) {
      this.#continue(job);
      this.advance();
      return;
    }
    // An arrival has ended by now, even if it was chosen to be quicker than usual.
    if (!silent) job.usualAt = Math.min(job.usualAt, thread.clock.now);
    this.#release(job);
    if (following) {
      thread.started(task);
      this.#enqueue(operation, following, silent ? job : undefined);
      thread.ended(false);
      if (!silent) this.advance();
      return;
    }
    this.advance();
    this.busy--;
    this.#contention.forget(operation);
    const next = this.#heldBack.get(++this.#delivered);
    if (next) thread.arrivals.add(next);
    const run = (): void => operation.work.done(operation.outcome?.error, operation.outcome?.value);
    thread.io.run({ native: { api: operation.work.api, run }, task, context: operation.context });
  }

  #show({ task, slot, usualAt }: PoolJob, state: 'running' | 'done'): void {
    running.recorder?.emit({ type: 'pool', task, state, slot }, usualAt);
  }
}
