import type { Phase, Queue, Stop } from '../../trace/index.ts';
import {
  meter,
  running,
  type Callback,
  type Job,
  type Span,
  type Thread,
} from '../kernel/index.ts';
import { caught } from '../language/index.ts';
import { Lifetime } from '../process/lifetime.ts';
import { ThreadClock } from '../time/clock.ts';
import { Arrivals } from './arrivals.ts';
import { FRAMES } from './frames.ts';
import { Immediates } from './immediates.ts';
import { Loop } from './loop.ts';
import { NativeIo } from './native-io.ts';
import { ThreadPool } from './pool/pool.ts';
import { RejectionTracker } from './rejections.ts';
import { Locals, type RunWorld } from './run-world.ts';
import { runaway } from './runaway.ts';
import { JobQueues } from './job-queues.ts';
import { TimerLists } from './timer-lists.ts';
import { TimersPhase } from './timers-phase.ts';
import type { Child } from './worker-turns.ts';

const STEPS_PER_TASK = 800;
/** The first write sets up the stream; on a machine where it is quick, it takes next to nothing. */
const FIRST_WRITE: Span = { min: 0, usual: 8, max: 8 };
const WRITE: Span = { min: 0, usual: 0.01, max: 0.05 };
/** Between the end of the entry script and the first timer pass. */
const START_UP: Span = { min: 0, usual: 0.1, max: 0.5 };

const QUEUE_OF: Record<Phase, Queue> = {
  script: 'script',
  timers: 'timer',
  pending: 'pending',
  poll: 'poll',
  check: 'immediate',
  close: 'close',
  exit: 'exit',
};

/** How a worker's output and last error reach its parent. */
interface Relay {
  write(stream: 'stdout' | 'stderr', text: string): void;
  crash(error: unknown): void;
}

/** One JavaScript thread: its queues, its loop, and the running of one callback at a time. */
export class NodeThread implements Thread {
  readonly id: number;
  readonly world: RunWorld;
  readonly clock: ThreadClock;
  readonly env: Record<string, string>;
  readonly global: Record<string, unknown>;
  readonly queues: JobQueues = new JobQueues(this);
  readonly rejections: RejectionTracker = new RejectionTracker(this);
  readonly timers: TimerLists = new TimerLists(this);
  readonly immediates: Immediates = new Immediates(this);
  readonly arrivals: Arrivals = new Arrivals(this);
  readonly pool: ThreadPool = new ThreadPool(this);
  readonly io: NativeIo = new NativeIo(this);
  readonly loop: Loop = new Loop(this);
  readonly lifetime: Lifetime = new Lifetime(this);
  readonly timersPhase: TimersPhase;
  readonly children: Child[] = [];
  /** The standard streams that have been opened. */
  readonly pipes = new Set<string>();
  relay: Relay | undefined;
  context: unknown;
  contextless: Thread['contextless'];
  task = 0;
  frames: readonly string[] = FRAMES.none;
  lastTimerId = 1;
  /** When its latest callback began, on the usual clock. */
  lastTaskAt = 0;
  #longestBlock = 0;
  #blockBegan = 0;
  #written = false;
  /** Tasks that have started and not ended, when recording. Only wrong beliefs nest them. */
  readonly #outer: number[] = [];
  readonly #bornAt: number;
  readonly #locals = new Locals();

  constructor(world: RunWorld, at: number, env: Record<string, string>) {
    this.id = world.threads.push(this) - 1;
    this.world = world;
    this.env = env;
    this.#bornAt = at;
    this.clock = new ThreadClock(at, world.maxJitterMs, world.stalls);
    this.timersPhase = new TimersPhase(this);
    this.global = world.services.makeGlobal();
  }

  get phase(): Phase {
    return this.loop.phase;
  }

  get loopStart(): number | null {
    return this.loop.startedAt;
  }

  /** Milliseconds spent on anything but waiting in poll. */
  get busy(): number {
    return this.clock.now - this.#bornAt - this.clock.idle;
  }

  /** How long the current callback and its drain have held the thread. */
  get blockSoFar(): number {
    return this.busy - this.#blockBegan;
  }

  get longestBlock(): number {
    return Math.max(this.#longestBlock, this.blockSoFar);
  }

  /** Runs the entry script and its drain. This must be the running thread. */
  begin(path: string, source?: string): void {
    this.loop.enter('script');
    if (running.rules.belief === 'timer-interrupts') this.#allowInterrupts();
    this.world.services.runEntry(path, source);
    this.queues.drain();
    this.clock.spend(START_UP);
  }

  /** Runs up to the next poll. It ends in a halt when the thread exits. */
  turn(): void {
    if (!this.loop.advance()) this.lifetime.windDown();
  }

  /** Runs an outermost callback. Returns false if it threw, and a listener took the error. */
  runTask(task: number, context: unknown, frames: readonly string[], run: () => void): boolean {
    const { busy } = this;
    this.#longestBlock = Math.max(this.#longestBlock, busy - this.#blockBegan);
    this.#blockBegan = busy;
    if (this.phase !== 'script') this.lastTaskAt = this.clock.now;
    this.clock.busyWait.end();
    this.world.tasks++;
    this.context = context ?? this.contextless?.();
    this.frames = frames;
    meter.charge(STEPS_PER_TASK);
    this.started(task);
    try {
      run();
    } catch (error) {
      this.threw(error);
      return false;
    }
    if (meter.halted) throw meter.halted;
    this.ended(false);
    return true;
  }

  started(task: number): void {
    const { recorder } = running;
    if (!recorder) return;
    this.#outer.push(this.task);
    this.task = task;
    recorder.renew();
    if (task) recorder.emit({ type: 'start', task });
  }

  ended(threw: boolean): void {
    if (this.task) running.recorder?.emit({ type: 'end', task: this.task, threw });
    this.task = this.#outer.pop() ?? 0;
  }

  /** Ends the running task with an error that it did not catch. */
  threw(error: unknown): void {
    if (meter.halted) throw meter.halted;
    const tidied = caught(error);
    this.ended(true);
    this.started(running.recorder?.queued(this.#queue, 'uncaughtException', '') ?? 0);
    this.uncaught(tidied);
    this.ended(false);
  }

  uncaught(error: unknown, fromPromise = false): void {
    this.lifetime.uncaught(error, fromPromise);
  }

  queueMicrotask(job: Job): void {
    this.queues.microtasks.push(job);
  }

  nextTick(callback: Callback, args?: unknown[], api = 'process.nextTick'): void {
    if (!this.lifetime.exiting) this.queues.defer('tick', callback, args, api);
  }

  write(stream: 'stdout' | 'stderr', text: string): void {
    if (meter.halted) throw meter.halted;
    // `fs.write` to this stream's descriptor may be on a pool thread now.
    if (this.pool.busy > 0 && !this.relay) this.pool.touch(stream, true);
    this.clock.spend(this.#written || this.relay ? WRITE : FIRST_WRITE);
    this.#written = true;
    this.pipes.add(stream);
    if (this.relay) this.relay.write(stream, text);
    else this.world.output.write(stream, text, this.#queue);
  }

  require(id: string): unknown {
    return this.world.services.require(id);
  }

  local<T>(create: () => T): T {
    return this.#locals.get(create);
  }

  runaway(kind: 'endless-loop' | 'regexp'): Stop {
    return runaway(this, kind);
  }

  runUntil(done: () => boolean): void {
    const { context, frames } = this;
    while (!done() && (this.queues.step() || this.loop.advance()));
    this.context = context;
    this.frames = frames;
  }

  afterTurn(job: Job): void {
    this.loop.afterTurn.push(job);
  }

  get #queue(): Queue {
    if (this.frames === FRAMES.tick) return 'tick';
    return this.frames === FRAMES.microtask ? 'microtask' : QUEUE_OF[this.phase];
  }

  #allowInterrupts(): void {
    const interrupt = (): void => {
      const { context, frames } = this;
      meter.interrupt = null;
      this.timersPhase.run();
      meter.interrupt = interrupt;
      this.context = context;
      this.frames = frames;
    };
    meter.interrupt = interrupt;
  }
}
