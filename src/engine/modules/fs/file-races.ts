import { abandon, CONTENTION } from '../../kernel/index.ts';
import {
  advanceWorkers,
  Sampler,
  type NodeThread,
  type Operation,
  type PoolJob,
  type Races,
  type Use,
} from '../../loop/index.ts';
import { Contention, overlap } from './contention.ts';

/** How far from the usual it is for a job to act before another and report after it. */
const OVERTAKEN_MS = 1;

/** For `world.local`: the files that each thread has used since there were several. */
const usesByThread = (): Contention => new Contention();

/**
 * Which use of a file comes first. A run assumes that none contend, and starts again if two do.
 * Then every trip to a file has its effect at a point that is chosen.
 */
export class FileRaces implements Races {
  readonly contested = new Set<PoolJob>();
  readonly #contention = new Contention();
  readonly #thread: NodeThread;

  constructor(thread: NodeThread) {
    this.#thread = thread;
  }

  note(operation: Operation | null, { resource, writes = false }: Use): void {
    const { world } = this.#thread;
    if (world.contended || resource === undefined) return;
    const shared =
      world.threads.length > 1 && world.local(usesByThread).clashes(this.#thread, resource, writes);
    if (shared || this.#contention.clashes(operation, resource, writes)) abandon(CONTENTION);
  }

  forget(operation: Operation): void {
    this.#contention.forget(operation);
  }

  *endedBefore(use: Use): Generator<PoolJob> {
    const { clock, world } = this.#thread;
    this.note(null, use);
    if (world.contended) advanceWorkers(this.#thread, () => clock.now);
    for (const job of this.#rivalsOf(use)) if (this.#hasEnded(job)) yield job;
  }

  *overtakenBy(job: PoolJob): Generator<PoolJob> {
    if (!this.contested.has(job)) return;
    const { choices } = this.#thread.world;
    for (const rival of this.#rivalsOf(job.trip)) {
      if (rival !== job && choices.decide(false, OVERTAKEN_MS)) yield rival;
    }
  }

  *#rivalsOf({ resource = '', writes }: Use): Generator<PoolJob> {
    for (const job of this.contested) {
      if (overlap(job.trip.resource ?? '', resource) && (writes || job.trip.writes)) yield job;
    }
  }

  /** A loop that watches the disk asks thousands of times, so it is sampled as idle iterations are. */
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
}
