// Before Node 24, `AsyncLocalStorage` keeps each store on the running async resource, and a hook
// copies it to new ones (`async_local_storage/async_hooks.js`). We carry frames on every major, and
// this file adds the places where a program can tell the two apart.
import type { AsyncLocalStorage } from 'node:async_hooks';
import { running, type Callback } from '../../kernel/index.ts';
import { current, Reaction } from '../../language/index.ts';

type Storage = AsyncLocalStorage<unknown>;

const BLANK = new Map();

/** Promises made before the hook was on have no resource, so their jobs all share this one. */
const topLevel = (): { frame: unknown } => ({ frame: BLANK });

const contextless = (job?: object): unknown =>
  job instanceof Reaction ? running.thread.local(topLevel).frame : BLANK;

/** Call it after each change of the running frame. */
export function frameChanged(): void {
  const { thread, rules } = running;
  if (rules.storesOnResources && current.job instanceof Reaction && !current.job.context)
    thread.local(topLevel).frame = thread.context ?? BLANK;
}

/** The first store turns the hook on, and `disable` hides a storage's stores on every resource. */
export function keepOnResources(prototype: Storage): void {
  const disabled = new WeakSet<Storage>();
  // eslint-disable-next-line @typescript-eslint/unbound-method -- called on each storage
  const { enterWith, getStore } = prototype;
  Object.assign(prototype, {
    run(this: Storage, store: unknown, callback: Callback, ...args: never[]): unknown {
      if (Object.is(store, this.getStore())) return callback(...args);
      const prior = getStore.call(this);
      this.enterWith(store);
      try {
        return callback(...args);
      } finally {
        enterWith.call(this, prior);
      }
    },
    enterWith(this: Storage, store: unknown): void {
      running.thread.contextless = contextless;
      disabled.delete(this);
      enterWith.call(this, store);
    },
    getStore(this: Storage): unknown {
      return disabled.has(this) ? undefined : getStore.call(this);
    },
    disable(this: Storage): void {
      disabled.add(this);
    },
  });
}

/** Wraps a callback of a resource that is entered many times, which `enterWith` changes for good. */
export function leavingContext(run: () => void, keep: (context: unknown) => void): () => void {
  if (!running.rules.storesOnResources) return run;
  return () => {
    run();
    keep(running.thread.context);
  };
}
