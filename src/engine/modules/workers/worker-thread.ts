import type { Stop } from '../../../trace/index.ts';
import { halt, meter, refuse, running, type Halt, type Span } from '../../kernel/index.ts';
import { currentThread, NodeThread, sharing, type Child, type Window } from '../../loop/index.ts';
import { ranAhead, type End } from './channel.ts';
import { lastHeard, linkTo, type Parcel } from './link.ts';
import { heldEnds } from './ports.ts';
import { watchingSharedMemory } from './shared-memory.ts';

/** What the parent pays to make a worker, what the worker takes to boot, and to shut down. */
const CREATE: Span = { min: 0.3, usual: 1.5, max: 4 };
const BOOT: Span = { min: 4, usual: 20, max: 40 };
const SHUT_DOWN: Span = { min: 0, usual: 2, max: 4 };
const LOAD: Span = { min: 0, usual: 1, max: 3 };
/** Iterations that a busy worker may run ahead of its parent. */
const EAGER_TURNS = 64;
/** Runaways that hold only their own thread. */
const STUCK: Stop['kind'][] = ['endless-loop', 'regexp', 'starvation'];

export type Stream = 'stdout' | 'stderr';

/** What the parent's `Worker` object is told. Each runs on the parent's thread, in poll. */
export interface Reports {
  online(): void;
  /** Whether anything listens for `online`. */
  awaitsOnline(): boolean;
  output(stream: Stream, text: string): void;
  error(error: unknown): void;
  exit(code: number): void;
}

export interface Launch {
  path: string;
  source: string | undefined;
  env: Record<string, string>;
  reports: Reports;
  /** The end behind `parentPort`. */
  port: End;
  /** Runs on the new thread before its script. */
  prepare(): void;
  /** Copies an uncaught error for the parent. */
  copyError(error: unknown): unknown;
}

/** A worker's thread, which its parent's loop runs an iteration at a time. */
export class WorkerThread implements Child {
  readonly thread: NodeThread;
  #state: 'new' | 'running' | 'ended' = 'new';
  #eagerTurns = 0;
  /** Its code passed a limit. That stops the run only if the parent is still waiting by then. */
  #stuck: Stop | undefined;
  /** Output that waits until the parent asks for more, which it does from its own loop. */
  readonly #unsent: Partial<Record<Stream, string>> = {};
  readonly #parent = currentThread();
  readonly #context = running.thread.context;
  readonly #launch: Launch;

  constructor(launch: Launch) {
    const { world, clock, children } = this.#parent;
    const { workers } = running.limits;
    if (world.threads.filter(({ lifetime }) => lifetime.endedWith === undefined).length > workers) {
      halt({
        kind: 'memory',
        message: `The program started more than ${String(workers)} workers at once.`,
      });
    }
    this.#launch = launch;
    // Threads that contend go in step on their usual clocks, which is one interleaving of many.
    world.choices.cut ||= world.contended;
    clock.spend(CREATE);
    this.thread = new NodeThread(world, clock.now, launch.env);
    this.thread.relay = {
      write: (stream, text) => this.#write(stream, text),
      crash: (error) => {
        const copy = launch.copyError(error);
        this.#report('error', () => launch.reports.error(copy));
      },
    };
    this.#within(() => this.thread.local(lastHeard));
    this.thread.clock.spend(BOOT);
    children.push(this);
  }

  get booting(): boolean {
    return this.#state === 'new';
  }

  get sleeps(): boolean {
    if (this.#stuck) return false;
    return this.#state === 'new' || this.thread.loop.asleep;
  }

  get usualWake(): number {
    const { clock, loop, pool, children } = this.thread;
    if (this.#state === 'new' || !this.sleeps) return clock.now;
    return Math.max(
      clock.now,
      Math.min(loop.poll.usualWake, pool.usualWake, ...children.map((child) => child.usualWake)),
    );
  }

  /** Shared memory or contention would show the parent what a worker did ahead of its time. */
  get eager(): boolean {
    const { world, arrivals, loop, pool } = this.thread;
    if (this.#stuck || world.contended || world.local(sharing).used) return false;
    if (this.#state === 'new') return true;
    if (!this.sleeps) return this.#eagerTurns < EAGER_TURNS;
    return pool.hasSilentTrips || arrivals.waiting[0]?.usualAt === loop.poll.usualWake;
  }

  turn(): void {
    if (this.#stuck) halt(this.#stuck);
    this.#eagerTurns = this.sleeps ? 0 : this.#eagerTurns + 1;
    const { eager, thread } = this;
    const { lastTaskAt } = thread;
    watchingSharedMemory(() => this.#within(() => this.#iterate()));
    if (eager && thread.lastTaskAt > lastTaskAt) thread.local(ranAhead).until = thread.lastTaskAt;
  }

  terminate(): void {
    const unsent = linkTo(this.#parent, this.thread).recall();
    if (this.#state === 'ended' && !unsent.includes('exit')) return;
    const code = this.#state === 'new' || unsent.includes('online') ? 0 : 1;
    const window = this.#parent.arrivals.window(SHUT_DOWN);
    this.#within(() => {
      this.thread.lifetime.endedWith = code;
      running.recorder?.emit({ type: 'exit', code, reason: 'terminated' });
      this.#end(code, window);
    });
  }

  #iterate(): void {
    const halted = meter.untilHalted(() => {
      if (this.#state === 'new') this.#boot();
      this.thread.turn();
    });
    if (halted) this.#unwound(halted);
  }

  #boot(): void {
    const { path, source, reports } = this.#launch;
    this.#state = 'running';
    this.#report('online', () => reports.online(), { silent: !reports.awaitsOnline() });
    this.thread.clock.spend(LOAD);
    this.#launch.prepare();
    this.thread.begin(path, source);
  }

  /** A halt that concerns this thread alone lets the others go on. */
  #unwound(halted: Halt): void {
    const { lifetime, world, children, clock } = this.thread;
    const { stop } = halted;
    if (lifetime.endedWith !== undefined) {
      meter.resume();
      for (const [stream, text] of Object.entries(this.#unsent))
        if (text) this.#send(stream as Stream, text);
      this.#end(lifetime.endedWith);
    } else if (stop && STUCK.includes(stop.kind) && children.length === 0) {
      meter.resume();
      if (world.local(sharing).used) refuse('a worker that loops while memory is shared with it');
      this.#stuck = stop;
      // The other kinds are recognised early, and would have gone on at least to the step limit.
      if (stop.kind !== 'endless-loop') clock.waitUntil(clock.now + running.limits.steps / 1e6);
      meter.renewLimits();
    } else {
      throw halted;
    }
  }

  /** `window` is given when the parent's clock says when, not this thread's. */
  #end(code: number, window?: Window): void {
    const { children } = this.#parent;
    if (this.#state !== 'ended') children.splice(children.indexOf(this), 1);
    this.#state = 'ended';
    // The exit itself tells the parent that the worker's own port has closed.
    this.#launch.port.closed = true;
    for (const end of this.thread.local(heldEnds)) {
      if (end !== this.#launch.port) end.disentangle(window);
    }
    this.thread.clock.spend(SHUT_DOWN);
    this.#report('exit', () => this.#launch.reports.exit(code), { last: true, window });
  }

  #write(stream: Stream, text: string): void {
    const unsent = this.#unsent[stream];
    if (unsent === undefined) this.#send(stream, text);
    else this.#unsent[stream] = unsent + text;
  }

  #send(stream: Stream, text: string): void {
    this.#unsent[stream] = '';
    const sendMore = (): void => {
      const unsent = this.#unsent[stream];
      this.#unsent[stream] = undefined;
      this.thread.io.handles--;
      if (unsent) this.#send(stream, unsent);
    };
    this.thread.io.handles++;
    this.#report(stream, () => {
      this.#launch.reports.output(stream, text);
      if (this.#state !== 'ended')
        linkTo(this.thread).send(
          { api: 'Worker', name: stream, run: sendMore },
          { internal: true },
        );
    });
  }

  #report(
    name: string,
    run: () => void,
    options?: Partial<Pick<Parcel, 'last' | 'silent' | 'window'>>,
  ): void {
    const native = { api: 'Worker', name, run, context: this.#context };
    linkTo(this.#parent).send(native, { internal: true, ...options });
  }

  #within(body: () => void): void {
    const outer = currentThread();
    const site = running.recorder?.site;
    outer.clock.pause();
    running.thread = this.thread;
    this.thread.clock.start();
    body();
    this.thread.clock.pause();
    running.thread = outer;
    outer.clock.start();
    if (running.recorder) running.recorder.site = site;
  }
}
