import { meter, running, type Callback, type Job } from '../kernel/index.ts';
import { FRAMES } from './frames.ts';
import type { NodeThread } from './node-thread.ts';

const STEPS_PER_JOB = 30;
/** Beyond this many waiting jobs, each is counted as memory held. */
const UNCOUNTED_JOBS = 1 << 16;
const BYTES_PER_JOB = 40;

class Tick implements Job {
  next: Job | null = null;
  context: unknown;
  task = 0;
  readonly #callback: (...args: unknown[]) => unknown;
  readonly #args: unknown[] | undefined;

  constructor(callback: Callback, args: unknown[] | undefined, context: unknown) {
    this.#callback = callback as (...args: unknown[]) => unknown;
    this.#args = args;
    this.context = context;
  }

  run(): void {
    const callback = this.#callback;
    if (this.#args) callback(...this.#args);
    else callback();
  }
}

class JobQueue {
  head: Job | null = null;
  length = 0;
  #tail: Job | null = null;
  #counted = UNCOUNTED_JOBS;

  push(job: Job): void {
    if (this.#tail) this.#tail.next = job;
    else this.head = job;
    this.#tail = job;
    if (++this.length > this.#counted) {
      this.#counted += UNCOUNTED_JOBS;
      meter.allocate(UNCOUNTED_JOBS * BYTES_PER_JOB);
    }
  }

  shift(): Job | null {
    const job = this.head;
    if (!job) return null;
    this.length--;
    if (!(this.head = job.next)) this.#tail = null;
    job.next = null;
    return job;
  }

  release(): void {
    if (this.#counted === UNCOUNTED_JOBS) return;
    meter.allocate((UNCOUNTED_JOBS - this.#counted) * BYTES_PER_JOB);
    this.#counted = UNCOUNTED_JOBS;
  }
}

/** The tick and microtask queues, and the drain (Node's `processTicksAndRejections`). */
export class JobQueues {
  readonly ticks = new JobQueue();
  readonly microtasks = new JobQueue();
  /** Jobs run in the drain under way. */
  ticksRun = 0;
  microtasksRun = 0;
  readonly #thread: NodeThread;

  constructor(thread: NodeThread) {
    this.#thread = thread;
  }

  get empty(): boolean {
    return !this.ticks.head && !this.microtasks.head && !this.#thread.rejections.waiting;
  }

  defer(
    queue: 'tick' | 'microtask',
    callback: Callback,
    args: unknown[] | undefined,
    api: string,
  ): void {
    const job = new Tick(callback, args, this.#thread.context);
    if (running.recorder) job.task = running.recorder.queued(queue, api, callback.name);
    const shared = queue === 'microtask' || running.rules.belief === 'one-small-queue';
    (shared ? this.microtasks : this.ticks).push(job);
  }

  /** The drain that follows a callback. */
  afterCallback(): void {
    if (running.rules.belief !== 'drain-per-phase') this.drain();
  }

  /** A throw from a tick abandons the drain, and what is left waits for the next one. */
  drain(): void {
    if (this.empty) return;
    const thread = this.#thread;
    const { belief } = running.rules;
    try {
      if (belief === 'promises-before-ticks') this.runMicrotasks();
      do {
        thread.frames = FRAMES.tick;
        this.#runTicks(belief === 'promises-before-ticks');
        this.runMicrotasks();
      } while (this.ticks.head || thread.rejections.report());
    } catch (error) {
      thread.threw(error);
    }
    this.ticksRun = this.microtasksRun = 0;
    this.ticks.release();
    this.microtasks.release();
    thread.context = undefined;
  }

  /** V8 reports a microtask's throw and goes on with the next. */
  runMicrotasks(): void {
    const { microtasks } = this;
    const ticksCutIn = running.rules.belief === 'ticks-always-first';
    const limit = running.limits.jobsPerDrain - this.ticksRun;
    while (microtasks.head) {
      this.#thread.frames = FRAMES.microtask;
      try {
        for (let job = microtasks.shift(); job; job = microtasks.shift()) {
          if (++this.microtasksRun > limit) this.#starve();
          this.#run(job);
          if (ticksCutIn) this.#runTicks(false);
        }
      } catch (error) {
        // The job's resource has been left by the time that V8 reports it.
        if (running.rules.storesOnResources) this.#thread.context = undefined;
        this.#thread.threw(error);
      }
    }
  }

  /** Runs one job, for the belief that `await` holds up its caller. */
  step(): boolean {
    const job = this.ticks.shift() ?? this.microtasks.shift();
    if (!job) return false;
    if (++this.microtasksRun > running.limits.jobsPerDrain) this.#starve();
    this.#run(job);
    return true;
  }

  #runTicks(microtasksCutIn: boolean): void {
    const limit = running.limits.jobsPerDrain - this.microtasksRun;
    for (let job = this.ticks.shift(); job; job = this.ticks.shift()) {
      if (++this.ticksRun > limit) this.#starve();
      this.#run(job);
      if (microtasksCutIn) this.runMicrotasks();
    }
  }

  #run(job: Job): void {
    const thread = this.#thread;
    thread.context = job.context ?? thread.contextless?.(job);
    if ((meter.fuel -= STEPS_PER_JOB) < 0) meter.refuel();
    if (running.recorder) {
      thread.started(job.task);
      job.run();
      thread.ended(false);
    } else {
      job.run();
    }
  }

  #starve(): never {
    return meter.halt(this.#thread.runaway('endless-loop'));
  }
}
