import { running } from '../../kernel/index.ts';
import { leavingContext } from '../util/stores-on-resources.ts';
import { loopback } from './loopback.ts';
import { currentPoller, type Watcher } from './poller.ts';

/** What every libuv handle does: hold the loop while active and referenced, and close in phase. */
export abstract class Handle {
  readonly #io = running.thread.io;
  #context = running.thread.context;
  #referenced = true;
  #active = false;
  #closing = false;
  #fd = -1;

  /** `watcher` is removed when the handle closes. */
  protected abstract watcher(): Watcher;
  /** Closes the descriptor, at once. */
  protected abstract release(): void;
  /** Cancels unfinished requests, in the close phase. */
  protected abstract cancel(): void;

  get fd(): number {
    return this.#closing ? -1 : this.#fd;
  }

  ref(): void {
    this.#hold(true, this.#active);
  }

  unref(): void {
    this.#hold(false, this.#active);
  }

  hasRef(): boolean {
    return this.#referenced;
  }

  close(done?: () => void): void {
    if (this.#closing) return;
    this.#closing = true;
    this.setActive(false);
    currentPoller().remove(this.watcher());
    this.release();
    const run = () => {
      this.cancel();
      if (done) this.enter('close', done);
    };
    this.#io.close({ api: 'socket', raw: true, run });
  }

  getAsyncId(): number {
    return 0;
  }

  getProviderType(): number {
    return 0;
  }

  /** An agent hands a kept-alive socket to a new request, whose context it takes. */
  asyncReset(): void {
    this.#context = running.thread.context;
  }

  protected get closing(): boolean {
    return this.#closing;
  }

  protected opened(): void {
    if (this.#fd < 0) this.#fd = loopback().freeDescriptor();
  }

  protected setActive(active: boolean): void {
    this.#hold(this.#referenced, active);
  }

  /** Calls JavaScript, in the context in which the handle was made. */
  protected enter(name: string, run: () => void, api = 'socket'): void {
    const leaving = leavingContext(run, (context) => (this.#context = context));
    this.#io.callback({ api, name, run: leaving, context: this.#context });
  }

  #hold(referenced: boolean, active: boolean): void {
    this.#io.handles += Number(referenced && active) - Number(this.#referenced && this.#active);
    this.#referenced = referenced;
    this.#active = active;
  }
}

/** Starts a request, which keeps the loop alive until the returned function reports its end. */
export function beginRequest(api: string, name: string) {
  const { io, context } = running.thread;
  io.handles++;
  return (run: () => void): void => {
    io.handles--;
    io.callback({ api, name, run, context });
  };
}
