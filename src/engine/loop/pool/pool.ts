import { meter, running, type Pool, type PoolWork, type Trip } from '../../kernel/index.ts';
import type { Window } from '../arrivals.ts';
import type { NodeThread } from '../node-thread.ts';
import { openPool } from './bookings.ts';
import { resume, type Operation, type PoolJob, type Races } from './job.ts';
import { PoolQueue } from './queue.ts';

const STEPS_PER_SUBMIT = 3000;
/** A trip shorter than this is not worth modelling as holding a thread while it is late. */
const BRIEF_MS = 1;
/** Other threads' jobs may hold the pool this many times longer than usual with no explanation. */
const SLOWEST_WAIT = 6;

/**
 * One thread's operations on libuv's pool. A trip that is not an operation's last is silent: it
 * runs none of the program's code, so it ends in the first poll that it can and is never a choice,
 * unless two operations contend for one file.
 */
export class ThreadPool implements Pool {
  busy = 0;
  races: Races | undefined;
  #submitted = 0;
  #delivered = 0;
  /** Running, and not yet known to be the last of their operation. */
  #unseen: PoolJob[] = [];
  /** Under the belief that I/O ends in the order started: last trips that wait for earlier ones. */
  readonly #heldBack = new Map<number, PoolJob>();
  readonly #queue: PoolQueue;
  readonly #thread: NodeThread;

  constructor(thread: NodeThread) {
    this.#thread = thread;
    this.#queue = new PoolQueue(thread, (job) => this.#start(job));
  }

  get hasSilentTrips(): boolean {
    return this.#unseen.length > 0;
  }

  /** When the first of those trips usually ends. */
  get usualWake(): number {
    return this.#unseen.reduce((first, { usualAt }) => Math.min(first, usualAt), Infinity);
  }

  submit<T>(work: PoolWork<T>): void {
    const operation: Operation = { work, context: this.#thread.context, trips: 0, order: 0 };
    const trip = resume(operation);
    operation.order = this.#submitted++;
    this.busy++;
    meter.charge(STEPS_PER_SUBMIT);
    this.#enqueue(operation, trip ?? { name: '', ms: { min: 0, usual: 0.05, max: 1 } });
  }

  touch(resource: string, writes: boolean): void {
    if (this.busy === 0 && this.#thread.world.threads.length === 1) return;
    for (const job of this.races?.endedBefore({ resource, writes }) ?? []) {
      if (this.#takeEffect(job) && job.trip.joined) {
        this.#thread.arrivals.remove(job);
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
        if (job.operation.trips > 1 && job.trip.ms.usual < BRIEF_MS && this.#queue.size > 1)
          this.#queue.release(job);
        this.#offer(job);
      }
    }
    this.#unseen = later;
    return any;
  }

  #enqueue(operation: Operation, trip: Trip, after?: Window): void {
    const { arrivals, world, id } = this.#thread;
    operation.trips++;
    this.races?.note(operation, trip);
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
    this.#queue.add(job, after);
  }

  #start(job: PoolJob): void {
    const { ms, resource } = job.trip;
    job.min += ms.min;
    job.max += ms.max;
    job.usualAt += ms.usual;
    if (this.#thread.world.contended && resource !== undefined) {
      this.races?.contested.add(job);
      this.#offer(job);
    } else {
      this.#unseen.push(job);
    }
  }

  /** Goes on to the next part of a job that keeps its thread. */
  #continue(job: PoolJob): void {
    const { operation, following } = job;
    if (!following) return;
    this.races?.note(operation, following);
    job.trip = following;
    job.following = undefined;
    this.#start(job);
  }

  #offer(job: PoolJob): void {
    const inOrder = running.rules.belief === 'io-in-start-order';
    if (inOrder && job.operation.order > this.#delivered) {
      this.#queue.release(job);
      this.#heldBack.set(job.operation.order, job);
    } else {
      this.#thread.arrivals.add(job);
    }
  }

  /** Returns the operation's next trip. */
  #takeEffect(job: PoolJob): Trip | null {
    if (job.following !== undefined) return job.following;
    this.races?.contested.delete(job);
    // The effect is the pool thread's work, so its steps are not on this thread's clock.
    const { clock } = this.#thread;
    clock.pause();
    job.following = resume(job.operation);
    clock.start();
    return job.following;
  }

  #deliver(job: PoolJob, silent: boolean): void {
    const thread = this.#thread;
    const { operation, task } = job;
    for (const rival of this.races?.overtakenBy(job) ?? []) {
      // With another trip to come, it could as well have reported first and been late in that one.
      if (this.#takeEffect(rival)) thread.world.choices.giveUp();
    }
    const following = this.#takeEffect(job);
    if (following && job.trip.joined) {
      this.#continue(job);
      this.advance();
      return;
    }
    // An arrival has ended by now, even if it was chosen to be quicker than usual.
    if (!silent) job.usualAt = Math.min(job.usualAt, thread.clock.now);
    this.#queue.release(job);
    if (following) {
      thread.started(task);
      this.#enqueue(operation, following, silent ? job : undefined);
      thread.ended(false);
      if (!silent) this.advance();
      return;
    }
    this.advance();
    this.busy--;
    this.races?.forget(operation);
    const next = this.#heldBack.get(++this.#delivered);
    if (next) thread.arrivals.add(next);
    const run = (): void => operation.work.done(operation.outcome?.error, operation.outcome?.value);
    thread.io.run({ native: { api: operation.work.api, run }, task, context: operation.context });
  }
}
