import { running } from '../kernel/index.ts';

export type Emitter = Record<string, (...args: unknown[]) => unknown>;

const slot = (): { emitter?: Emitter } => ({});

/** The emitter behind the running thread's `process`. Most programs never need it. */
export function processEmitter(): Emitter {
  const { thread } = running;
  return (thread.local(slot).emitter ??= new (thread.require('events') as new () => Emitter)());
}

/** Returns whether there was a listener. */
export function emitOnProcess(name: string, ...args: unknown[]): boolean {
  return running.thread.local(slot).emitter?.emit?.(name, ...args) === true;
}

export function hasProcessListener(name: string): boolean {
  return Boolean(running.thread.local(slot).emitter?.listenerCount?.(name));
}
