import { running, type Io, type Native, type Span } from '../kernel/index.ts';
import { FRAMES } from './frames.ts';
import type { NodeThread } from './node-thread.ts';

type NativeQueue = 'poll' | 'pending' | 'close';

export interface Call {
  native: Native;
  task: number;
  context: unknown;
}

/** The callbacks that libuv already knows it will make: ready sockets, pending and closing. */
export class NativeIo implements Io {
  handles = 0;
  readyCalls: Call[] = [];
  pendingCalls: Call[] = [];
  closeCalls: Call[] = [];
  /** The queue being run, from which the callbacks of a raw call are shown as coming. */
  #queue: NativeQueue = 'poll';
  readonly #thread: NodeThread;

  constructor(thread: NodeThread) {
    this.#thread = thread;
  }

  ready(native: Native): void {
    const { readyCalls } = this;
    const index = readyCalls.findLastIndex((call) => native.last ?? !call.native.last);
    readyCalls.splice(index + 1, 0, this.#call('poll', native));
  }

  arrive(native: Native, after: Span): void {
    const { arrivals } = this.#thread;
    const window = arrivals.window(after);
    const call = this.#call('poll', native, window.usualAt);
    const deliver = (): void => this.run(call);
    arrivals.add({ ...window, task: call.task, sentIn: arrivals.polls, holds: true, deliver });
  }

  pending(native: Native): void {
    this.pendingCalls.push(this.#call('pending', native));
  }

  close(native: Native): void {
    this.closeCalls.push(this.#call('close', native));
  }

  callback(native: Native): void {
    this.run(this.#call(this.#queue, { ...native, raw: false }));
  }

  runPending(): void {
    this.#runAll('pending', this.pendingCalls.splice(0));
  }

  /** libuv keeps closing handles on a stack. */
  runClosing(): void {
    this.#runAll('close', this.closeCalls.splice(0).reverse());
  }

  /** A callback that throws has its drain skipped (Node's `InternalCallbackScope::Close`). */
  run({ native, task, context }: Call): void {
    const thread = this.#thread;
    if (native.raw) {
      // Its callbacks take its place on the timeline.
      if (task) running.recorder?.emit({ type: 'cancelled', task });
      thread.context = context;
      native.run();
    } else if (thread.runTask(task, context, FRAMES.none, () => native.run())) {
      if (!native.skipsDrain) thread.queues.afterCallback();
    }
  }

  #runAll(queue: 'pending' | 'close', calls: Call[]): void {
    this.#queue = queue;
    for (const call of calls) this.run(call);
    this.#queue = 'poll';
  }

  #call(queue: NativeQueue, native: Native, dueAt?: number): Call {
    const task = native.raw
      ? 0
      : (running.recorder?.queued(queue, native.api, native.name ?? '', dueAt ? { dueAt } : {}) ??
        0);
    return { native, task, context: 'context' in native ? native.context : this.#thread.context };
  }
}
