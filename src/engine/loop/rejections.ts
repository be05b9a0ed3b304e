import { running, type Rejections } from '../kernel/index.ts';
import { shown } from '../language/index.ts';
import { emitOnProcess } from '../process/events.ts';
import { emitWarning, programError } from '../process/reports.ts';
import type { NodeThread } from './node-thread.ts';

interface Rejection {
  reason: unknown;
  context: unknown;
  /** Node numbers every rejection that had no handler at first, reported or not. */
  id: number;
}

function asError(reason: unknown): unknown {
  if (typeof reason === 'object' && reason !== null && Object.hasOwn(reason, 'stack'))
    return reason;
  const error = programError(
    'Error',
    'This error originated either by throwing inside of an async function without a catch block, ' +
      'or by rejecting a promise which was not handled with .catch(). ' +
      `The promise rejected with the reason "${shown(reason)}".`,
  );
  return Object.assign(error, {
    name: 'UnhandledPromiseRejection',
    code: 'ERR_UNHANDLED_REJECTION',
  });
}

/** Rejections that nobody handles, reported when no tick or microtask is left (`process/promises.js`). */
export class RejectionTracker implements Rejections {
  /** Whether `report` has anything to do. */
  waiting = false;
  #unhandled: Map<object, Rejection> | undefined;
  #reported: WeakMap<object, number> | undefined;
  #handledLate: object[] = [];
  #count = 0;
  readonly #thread: NodeThread;

  constructor(thread: NodeThread) {
    this.#thread = thread;
  }

  unhandled(promise: object, reason: unknown): void {
    (this.#unhandled ??= new Map()).set(promise, {
      reason,
      context: this.#thread.context,
      id: ++this.#count,
    });
    this.waiting = running.rules.belief !== 'late-catch-is-enough';
  }

  handled(promise: object): void {
    if (this.#unhandled?.delete(promise) || !this.#reported?.has(promise)) return;
    this.#handledLate.push(promise);
    this.waiting = true;
  }

  /** Returns whether anything was emitted, in which case the drain goes round again. */
  report(): boolean {
    if (!this.waiting) return false;
    this.waiting = false;
    const handledLate = this.#handledLate.splice(0);
    const unhandled = [...(this.#unhandled ?? [])];
    for (const promise of handledLate) {
      this.#asTask('rejectionHandled', () => {
        if (emitOnProcess('rejectionHandled', promise)) return;
        const id = String(this.#reported?.get(promise));
        const message = `Promise rejection was handled asynchronously (rejection id: ${id})`;
        emitWarning(message, 'PromiseRejectionHandledWarning');
      });
    }
    for (const [promise, { reason, context, id }] of unhandled) {
      // A listener for an earlier one may have handled this one. Node reports it all the same.
      this.#unhandled?.delete(promise);
      (this.#reported ??= new WeakMap()).set(promise, id);
      this.#thread.context = context;
      this.#asTask('unhandledRejection', () => {
        if (emitOnProcess('unhandledRejection', reason, promise)) return;
        this.#thread.uncaught(asError(reason), true);
      });
    }
    return handledLate.length + unhandled.length > 0;
  }

  #asTask(api: string, emit: () => void): void {
    this.#thread.started(running.recorder?.queued('tick', api, '') ?? 0);
    emit();
    this.#thread.ended(false);
  }
}
