import type { ExitReason } from '../../trace/index.ts';
import { meter, running } from '../kernel/index.ts';
import { FRAMES } from '../loop/frames.ts';
import { Immediate } from '../loop/immediates.ts';
import type { NodeThread } from '../loop/node-thread.ts';
import { emitOnProcess, isHeard } from './events.ts';
import { describe } from './reports.ts';
import { RELEASES } from './releases.ts';

const UNSETTLED_AWAIT = 13;
const LISTENER_THREW = 7;

/** How a thread ends: naturally, by `process.exit`, or by an error. */
export class Lifetime {
  /** `process.exitCode`. */
  exitCode: number | undefined;
  exiting = false;
  /** Set once the thread has ended. */
  endedWith: number | undefined;
  /** An ES module entry has not finished evaluating. */
  entryPending = false;
  /** Takes uncaught errors in place of the `uncaughtException` listeners. */
  capture: ((error: unknown) => void) | null = null;
  readonly #thread: NodeThread;

  constructor(thread: NodeThread) {
    this.#thread = thread;
  }

  /** Nothing is alive. Returns if `beforeExit` revives the loop. */
  windDown(): void {
    const { loop, queues, rejections } = this.#thread;
    loop.enter('exit');
    rejections.waiting ||= running.rules.belief === 'late-catch-is-enough';
    this.#emitAsTask('beforeExit');
    queues.drain();
    if (loop.alive) return;

    const unsettled = this.entryPending && this.exitCode === undefined;
    if (unsettled) {
      this.exitCode = UNSETTLED_AWAIT;
      this.#thread.write('stderr', 'Warning: Detected unsettled top-level await\n');
    }
    this.exiting = true;
    this.#emitAsTask('exit');
    queues.drain();
    this.end(this.exitCode ?? 0, unsettled ? 'unsettled-await' : 'done');
  }

  exit(): never {
    if (!this.exiting) {
      this.exiting = true;
      emitOnProcess('exit', this.exitCode ?? 0);
    }
    return this.end(this.exitCode ?? 0, 'process.exit');
  }

  uncaught(error: unknown, fromPromise: boolean): void {
    const origin = fromPromise ? 'unhandledRejection' : 'uncaughtException';
    const reason = fromPromise ? 'unhandled-rejection' : 'uncaught';
    let taken: boolean;
    try {
      emitOnProcess('uncaughtExceptionMonitor', error, origin);
      const { capture } = this;
      capture?.(error);
      taken = capture !== null || emitOnProcess('uncaughtException', error, origin);
    } catch (second) {
      this.#report(second);
      this.end(this.#thread.relay ? 1 : LISTENER_THREW, reason);
    }
    if (taken) {
      // Node makes sure of one more iteration, in which the abandoned drain is finished.
      new Immediate(() => undefined, undefined, 'uncaughtException');
      return;
    }
    if (!this.exiting) {
      this.exiting = true;
      this.exitCode = 1;
      try {
        emitOnProcess('exit', 1);
      } catch {
        // Node ignores a throw here, and reports the first error.
      }
    }
    this.#report(error);
    this.end(this.exitCode ?? 1, reason);
  }

  end(code: number, reason: ExitReason): never {
    if (!meter.halted) {
      this.endedWith = code;
      running.recorder?.emit({ type: 'exit', code, reason });
    }
    return meter.halt();
  }

  #report(error: unknown): void {
    if (meter.halted) throw meter.halted;
    const thread = this.#thread;
    if (thread.relay) {
      thread.relay.crash(error);
      return;
    }
    const text = typeof error === 'string' ? error : describe(error);
    thread.write('stderr', `${text}\n\nNode.js v${RELEASES[running.rules.node]}\n`);
  }

  #emitAsTask(name: 'beforeExit' | 'exit'): void {
    if (!isHeard(name)) return;
    const task = running.recorder?.queued('exit', name, '') ?? 0;
    this.#thread.runTask(task, undefined, FRAMES.none, () =>
      emitOnProcess(name, this.exitCode ?? 0),
    );
  }
}
