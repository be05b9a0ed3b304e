import type { Belief, Followed, Line, Orders, Program, Schedule, Trace } from '../trace/index.ts';

interface Model {
  belief?: Belief;
  /** A lower step limit for each run, for a model that may well run away. */
  maxSteps?: number;
  /** The backstop in real time, for one run or one search, where a slow device must not be failed. */
  wallMs?: number;
}

export interface RunOptions extends Model {
  /** From an `Order`. The default is the likeliest schedule. */
  schedule?: Schedule;
  /** Adds `events` to the trace. `tasks` leaves out calls and lines, for long runs. */
  record?: 'tasks' | 'all';
}

/** Told of a run as it goes. The program's changes to the built-ins stand during each call. */
export interface Watcher {
  onLine: (line: Line) => void;
  /** After every few milliseconds of computation. */
  onBusy: () => void;
  /** Ahead of restoring the built-ins, which takes as long as a short program. */
  onEnd?: (trace: Trace) => void;
}

export interface SearchOptions extends Model {
  maxJitterMs?: number;
  /** Bounds the search by work done, not by time, so that it ends alike on every device. */
  maxSchedules?: number;
}

/** The built-in runtime. Every call is synchronous and deterministic. */
export interface Engine {
  run(program: Program, options?: RunOptions, watcher?: Watcher): Trace;
  orders(program: Program, options?: SearchOptions): Orders;
  /** Looks for a schedule that prints `stdout`, ignoring blank lines and trailing spaces. */
  follow(program: Program, stdout: string[], options?: SearchOptions): Followed;
  /** Makes many calls on one program cheaper. `work` may be done twice, so it must be pure. */
  inSeries<T>(work: () => T): T;
  /** A program changed the realm beyond repair: its worker or process must be replaced. */
  readonly tainted: boolean;
}

/** Gives the text of a prebuilt library script, or undefined when it has not been fetched yet. */
export type LibrarySource = (name: string) => string | undefined;

/** Thrown by an `Engine` call that needs a library. Supply it and call again. */
export class MissingLibrary extends Error {
  readonly library: string;

  constructor(library: string) {
    super(`The library ${library} has not been loaded.`);
    this.library = library;
  }
}
