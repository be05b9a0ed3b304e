import type { Phase, Program, Stop } from '../../trace/index.ts';

export type Callback = (...args: never[]) => unknown;

/** An entry in the tick or microtask queue. The thread sets its context and catches its throws. */
export interface Job {
  run(): void;
  /** The queue's link; null when handed over. */
  next: Job | null;
  /** The AsyncLocalStorage frame to run it in. */
  context: unknown;
  /** From `recorder.queued`; 0 when not recording. */
  task: number;
}

/**
 * How long something takes, in milliseconds. `usual` moves the clock and ranks orders. Anything
 * from `min` to `max` needs no explanation; beyond `max` is jitter; below `min` is impossible.
 */
export interface Span {
  min: number;
  usual: number;
  max: number;
}

/** What a program sees of a reading of the clock: `Date` has only whole milliseconds. */
export type Precision = 'exact' | 'whole';

export interface Clock {
  /** Virtual milliseconds since the process started. */
  readonly now: number;
  /** `now` as a program reads it: this takes time, and hurries a loop that only waits. */
  read(precision?: Precision): number;
  /** Holds the thread, as synchronous I/O does. CPU work goes to `meter.charge` instead. */
  spend(span: Span): void;
  /** Milliseconds spent waiting in poll. */
  readonly idle: number;
}

/** One visit to a pool thread. */
export interface Trip {
  /** Shown on the timeline: `open`, `read`. */
  name: string;
  ms: Span;
  /** The path that it uses, with all below it. Overlapping uses with a writer become a race. */
  resource?: string;
  writes?: boolean;
  /** The next trip follows on the same pool thread, without visiting the loop. */
  joined?: boolean;
  /** Name lookups may hold only half the threads. */
  lookup?: boolean;
}

export interface PoolWork<T> {
  api: string;
  /**
   * Yields each trip in turn. The code after a `yield` is that trip's effect; it must not call the
   * program. Code before the first `yield` runs at once. It yields at least once.
   */
  trips: Generator<Trip, T, void>;
  /** Runs in poll after the last trip, in the submitter's context, followed by a drain. */
  done(error: unknown, value: T | undefined): void;
}

export interface Pool {
  submit<T>(work: PoolWork<T>): void;
  /** Call before a synchronous use of a resource: trips in flight may have reached it first. */
  touch(resource: string, writes: boolean): void;
  /** The number of operations in flight. */
  readonly busy: number;
}

/** A call from libuv into JavaScript. */
export interface Native {
  api: string;
  name?: string;
  run(): void;
  /** Defaults to the context at the time it is queued. */
  context?: unknown;
  /** `run` is libuv's own code, which enters JavaScript through `io.callback`, any number of times. */
  raw?: boolean;
  /** No drain follows it, as with the HTTP parser's callbacks. */
  skipsDrain?: boolean;
  /** Poll takes it after every other ready call, as it does a signal. */
  last?: boolean;
}

export interface Io {
  /** Runs in the next poll to begin, in the order queued, as a loopback socket's events do. */
  ready(native: Native): void;
  /** Runs in whichever poll follows its arrival, which is a choice. Keeps the loop alive till then. */
  arrive(native: Native, after: Span): void;
  /** Runs in the next pending phase. */
  pending(native: Native): void;
  /** Runs in the next close phase, last queued first. */
  close(native: Native): void;
  /** Runs `native` now as an outermost callback: throws are uncaught, and a drain follows. */
  callback(native: Native): void;
  /** Referenced, active handles. The loop is alive while this is above zero. */
  handles: number;
}

export interface Rejections {
  /** A promise with no handler was rejected. */
  unhandled(promise: object, reason: unknown): void;
  /** A promise reported through `unhandled` got its first handler. */
  handled(promise: object): void;
}

/** What all threads of one run share. */
export interface World {
  readonly program: Program;
  /** The process's real environment, which is the main thread's. */
  readonly env: Record<string, string>;
  /** State that lasts one run, such as the disk. `create` is also the key. */
  local<T>(create: () => T): T;
  /** A result that is the same on every schedule, such as a hash, kept for the whole engine call. */
  memo<T>(key: string, compute: () => T): T;
  /** Set once the disk is in use, so that code written to it can be loaded. */
  readDisk?: ((path: string) => string | undefined) | undefined;
  /** Seeded, from 0 up to 1. */
  random(): number;
  /** The same, for a number that the program itself decides by. */
  draw(): number;
}

/** One JavaScript thread and its loop. */
export interface Thread {
  /** 0 for the main thread. */
  readonly id: number;
  readonly world: World;
  readonly clock: Clock;
  readonly pool: Pool;
  readonly io: Io;
  readonly rejections: Rejections;
  readonly env: Record<string, string>;
  /** The program's `globalThis`. */
  readonly global: Record<string, unknown>;
  readonly phase: Phase;
  /** When the loop was first entered; null before that. */
  readonly loopStart: number | null;
  /** The current AsyncLocalStorage frame, opaque to the loop. */
  context: unknown;
  /** Gives the frame of a callback or job that was queued with none. */
  contextless?: (job?: Job) => unknown;
  /** The running task, when recording. */
  task: number;
  /** Node's own frames below the running callback, each without its leading `at`. */
  frames: readonly string[];

  queueMicrotask(job: Job): void;
  /** `api` names the caller on the timeline. */
  nextTick(callback: Callback, args?: unknown[], api?: string): void;
  /** Reports an error that nothing caught. Returns only if a listener took it. */
  uncaught(error: unknown, fromPromise?: boolean): void;
  write(stream: 'stdout' | 'stderr', text: string): void;
  /** A built-in module, public or internal. */
  require(id: string): unknown;
  /** State that lasts as long as this thread. `create` is also the key. */
  local<T>(create: () => T): T;
  /** Says what a program that passed the step limit was doing. */
  runaway(kind: 'endless-loop' | 'regexp'): Stop;

  /** For wrong beliefs: runs queues and the loop from here until `done`, or nothing is left. */
  runUntil(done: () => boolean): void;
  /** For wrong beliefs: runs `job` once the loop has had a turn. */
  afterTurn(job: Job): void;
}
