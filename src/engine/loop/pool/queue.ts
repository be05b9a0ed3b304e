import { running } from '../../kernel/index.ts';
import type { Window } from '../arrivals.ts';
import type { NodeThread } from '../node-thread.ts';
import { openPool } from './bookings.ts';
import type { PoolJob } from './job.ts';

/** Gives jobs their pool threads in the order they came (libuv's `threadpool.c`). */
export class PoolQueue {
  /** 0 until the first job. */
  size = 0;
  #free: number[] = [];
  #lookups = 0;
  readonly #waiting: PoolJob[] = [];
  readonly #thread: NodeThread;
  readonly #start: (job: PoolJob) => void;

  constructor(thread: NodeThread, start: (job: PoolJob) => void) {
    this.#thread = thread;
    this.#start = start;
  }

  /** `after` is the operation's previous trip, when poll has not waited for that to end. */
  add(job: PoolJob, after?: Window): void {
    if (this.size === 0) {
      const size = (this.size = this.#thread.world.local(openPool).size);
      this.#free = Array.from({ length: size }, (_, index) => size - 1 - index);
    }
    if (after) this.#delay(job, after);
    this.#waiting.push(job);
    this.#fill();
    if (job.slot < 0) running.recorder?.emit({ type: 'pool', task: job.task, state: 'waiting' });
  }

  release(job: PoolJob): void {
    if (job.slot < 0) return;
    this.#show(job, 'done');
    this.#free.push(job.slot);
    if (job.trip.lookup) this.#lookups--;
    job.slot = -1;
    this.#fill(job);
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
      const lookupsFull = this.#lookups >= Math.ceil(this.size / 2);
      const index = this.#waiting.findIndex(({ trip }) => !(trip.lookup && lookupsFull));
      const [job] = index < 0 ? [] : this.#waiting.splice(index, 1);
      if (!job) return;
      if (freedBy) this.#delay(job, freedBy);
      job.slot = this.#free.pop() ?? 0;
      if (job.trip.lookup) this.#lookups++;
      this.#show(job, 'running');
      this.#start(job);
    }
  }

  #show({ task, slot, usualAt }: PoolJob, state: 'running' | 'done'): void {
    running.recorder?.emit({ type: 'pool', task, state, slot }, usualAt);
  }
}
