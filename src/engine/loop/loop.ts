import type { Phase } from '../../trace/index.ts';
import { halt, running, type Job } from '../kernel/index.ts';
import { FRAMES } from './frames.ts';
import type { NodeThread } from './node-thread.ts';
import { PollPhase } from './poll-phase.ts';
import { neverEnds } from './runaway.ts';
import { Sampler } from '../time/sampler.ts';
import { advanceWorkers } from './worker-turns.ts';

/** libuv gives pending callbacks this many more rounds after poll. */
const PENDING_ROUNDS = 8;
/** A loop that has turned this often and for this long is a service, not a program that ends. */
const AGED = { iterations: 50_000, ms: 3_600_000 };
/** Once poll has slept this long, start-up's wake-up has surely been used. */
const START_UP_MS = 1;

/** libuv's `uv_run`, as of 1.45: one timer pass, then iterations that end with timers. */
export class Loop {
  phase: Phase = 'script';
  iteration = 0;
  startedAt: number | null = null;
  /** Jobs that a wrong belief has put off until the loop has turned. */
  readonly afterTurn: Job[] = [];
  readonly poll: PollPhase;
  sampler = new Sampler();
  #entered = false;
  #atPoll = false;
  readonly #thread: NodeThread;

  constructor(thread: NodeThread) {
    this.#thread = thread;
    this.poll = new PollPhase(thread);
  }

  get alive(): boolean {
    const { timers, io, pool, arrivals } = this.#thread;
    return this.#hasCallbacks || timers.referenced + io.handles + pool.busy + arrivals.holding > 0;
  }

  get maySleep(): boolean {
    return !this.#hasCallbacks && this.#thread.io.readyCalls.length === 0 && this.alive;
  }

  /** Nothing can run before the next timer or arrival. */
  get quiet(): boolean {
    return this.maySleep && this.#thread.immediates.count === 0 && this.#thread.queues.empty;
  }

  /** Stopped just before a poll that would sleep. */
  get asleep(): boolean {
    return this.#atPoll && this.maySleep && !this.#inScriptsPoll;
  }

  /** Runs up to the next poll. Returns false when the loop has ended instead. */
  advance(): boolean {
    const thread = this.#thread;
    if (this.#atPoll) this.#finishIteration();
    if (!this.#entered && this.alive) {
      this.#entered = true;
      this.startedAt ??= thread.clock.now;
      if (!this.#inScriptsPoll) this.#runTimers();
    } else if (!this.alive) {
      this.#entered = false;
      return false;
    }
    const aged = this.iteration > AGED.iterations && thread.clock.now > AGED.ms;
    if (++this.iteration > running.limits.iterations || aged) halt(neverEnds(thread));
    if (thread.immediates.referenced === 0) this.sampler.end();
    this.sampler.turn(thread.world.output.lines.length);
    this.enter('pending');
    thread.io.runPending();
    this.enter('poll');
    this.#atPoll = true;
    return true;
  }

  enter(phase: Phase): void {
    if (running.rules.belief === 'drain-per-phase') this.#thread.queues.drain();
    this.phase = phase;
    running.recorder?.emit({ type: 'phase', phase, iteration: this.iteration });
  }

  /** Shows an iteration in which only a silent pool trip happens. */
  turnSilently(): void {
    this.iteration++;
    this.enter('poll');
  }

  #finishIteration(): void {
    const thread = this.#thread;
    const { io } = thread;
    this.#atPoll = false;
    if (!this.#inScriptsPoll) this.#runPoll();
    for (let round = 0; round < PENDING_ROUNDS && io.pendingCalls.length > 0; round++) {
      this.enter('pending');
      io.runPending();
    }
    if (running.rules.belief === 'timeout-beats-immediate') this.#runTimers();
    this.enter('check');
    thread.immediates.run();
    this.enter('close');
    io.runClosing();
    this.#runTimers();
    for (const job of this.afterTurn.splice(0)) {
      thread.runTask(job.task, job.context, FRAMES.none, () => job.run());
      thread.queues.drain();
    }
  }

  /** Callbacks that wait for nothing but their phase, and hold the loop open. */
  get #hasCallbacks(): boolean {
    const { immediates, io } = this.#thread;
    const waiting = io.pendingCalls.length + io.closeCalls.length + this.afterTurn.length;
    return immediates.referenced + waiting > 0;
  }

  /** A worker's script runs inside its first poll, so check comes next, and timers after that. */
  get #inScriptsPoll(): boolean {
    return this.#thread.id !== 0 && this.iteration <= 1;
  }

  #runPoll(): void {
    const thread = this.#thread;
    if (thread.children.length > 0) advanceWorkers(thread);
    if (this.iteration === 1) this.#wakeAtStart();
    const maySleep = this.maySleep && !(this.iteration === 1 && thread.immediates.count > 0);
    const forEver = maySleep && this.poll.usualWake === Infinity && thread.pool.busy === 0;
    if (forEver && thread.id === 0) halt(neverEnds(thread));
    this.poll.run(maySleep);
    // Before Node 26, check begins with a drain of its own.
    if (!running.rules.drainsBeforeCheck && this.#mayStillWake) this.#wakeAtStart();
    while (running.rules.belief === 'io-before-immediate' && thread.pool.busy > 0)
      this.poll.run(false);
  }

  get #mayStillWake(): boolean {
    return this.iteration <= 2 && this.#thread.id === 0 && this.poll.slept < START_UP_MS;
  }

  /** Node's start-up leaves a wake-up that may land in the first poll, and drains what a throw left. */
  #wakeAtStart(): void {
    const { queues, world } = this.#thread;
    if (!queues.empty && world.choices.decide(true, 1)) queues.afterCallback();
  }

  #runTimers(): void {
    this.enter('timers');
    this.#thread.timersPhase.run();
    if (running.rules.belief === 'drain-per-phase') this.#thread.queues.drain();
  }
}
