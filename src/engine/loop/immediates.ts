import { meter, running, type Callback } from '../kernel/index.ts';
import { currentThread } from './current.ts';
import { FRAMES } from './frames.ts';
import type { NodeThread } from './node-thread.ts';
import { kRefed } from './timeout.ts';

const STEPS_PER_IMMEDIATE = 200;

export class Immediate {
  _onImmediate: Callback | null;
  _argv: unknown[] | undefined;
  _destroyed = false;
  [kRefed]: boolean | null = true;
  readonly #thread = currentThread();
  readonly #context = this.#thread.context;
  readonly #task: number;

  constructor(callback: Callback, args?: unknown[], api = 'setImmediate') {
    this._onImmediate = callback;
    this._argv = args;
    this.#task = running.recorder?.queued('immediate', api, callback.name) ?? 0;
    const { immediates } = this.#thread;
    immediates.queue.push(this);
    immediates.count++;
    immediates.referenced++;
    meter.charge(STEPS_PER_IMMEDIATE);
  }

  static clear(immediate: Immediate): void {
    if (immediate._destroyed) return;
    immediate.#retire();
    immediate._onImmediate = null;
    running.recorder?.emit({ type: 'cancelled', task: immediate.#task });
  }

  /** Returns false if the callback threw. */
  static fire(immediate: Immediate): boolean {
    immediate.#retire();
    return immediate.#thread.runTask(immediate.#task, immediate.#context, FRAMES.immediate, () => {
      try {
        immediate._onImmediate?.(...((immediate._argv ?? []) as never[]));
      } finally {
        immediate._onImmediate = null;
      }
    });
  }

  ref(): this {
    if (this[kRefed] === false) {
      this[kRefed] = true;
      this.#thread.immediates.referenced++;
    }
    return this;
  }

  unref(): this {
    if (this[kRefed] === true) {
      this[kRefed] = false;
      this.#thread.immediates.referenced--;
    }
    return this;
  }

  hasRef(): boolean {
    return this[kRefed] === true;
  }

  #retire(): void {
    this.unref();
    this[kRefed] = null;
    this._destroyed = true;
    this.#thread.immediates.count--;
  }
}

/** The check phase (Node's `processImmediate`). */
export class Immediates {
  queue: Immediate[] = [];
  count = 0;
  referenced = 0;
  readonly #thread: NodeThread;

  constructor(thread: NodeThread) {
    this.#thread = thread;
  }

  run(): void {
    const { queues } = this.#thread;
    if (running.rules.drainsBeforeCheck) queues.afterCallback();
    let threw = this.count > 0;
    // When the last of a batch throws, Node calls back in at once and takes the queue afresh.
    while (threw) {
      const batch = this.queue.filter((immediate) => !immediate._destroyed);
      this.queue = [];
      threw = false;
      let returned = false;
      for (const immediate of batch) {
        if (returned) queues.afterCallback();
        if (immediate._destroyed) continue;
        returned = Immediate.fire(immediate);
        threw = !returned;
      }
      if (!threw) queues.afterCallback();
    }
  }
}
