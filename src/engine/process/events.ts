import { refuse, running } from '../kernel/index.ts';

export type Emitter = Record<string, (...args: unknown[]) => unknown>;

const METHODS = `on once off addListener removeListener removeAllListeners prependListener
  prependOnceListener setMaxListeners listeners rawListeners listenerCount eventNames
  getMaxListeners`.split(/\s+/);

/** What each thread has for itself: an emitter's fields, and the method that exit hooks replace. */
const fields = (): Record<string, unknown> & { _events?: Emitter } => ({
  emit,
  _events: undefined,
  _eventsCount: 0,
  _maxListeners: undefined,
});

/** Most programs never need `events`, so it loads at the first use. */
const prototype = (): Emitter =>
  (running.thread.require('events') as { prototype: Emitter }).prototype;

const current = (): Emitter => running.thread.require('process') as Emitter;

function methodOf(name: string): Emitter[string] {
  return (...args) => {
    if (args[0] === 'multipleResolves' && running.rules.node < 26)
      refuse("process's multipleResolves event");
    const adds = /^(on|once|(add|prepend).*)$/.test(name) && running.thread.id === 0;
    if (adds && (args[0] === 'SIGKILL' || args[0] === 'SIGSTOP')) {
      const failure = { errno: -22, code: 'EINVAL', syscall: 'uv_signal_start' };
      throw Object.assign(new Error('uv_signal_start EINVAL'), failure);
    }
    return prototype()[name]?.apply(current(), args);
  };
}

const emit = methodOf('emit');

export function makeEmitter(process: Record<string, unknown>): void {
  for (const name of METHODS) process[name] = methodOf(name);
  for (const name of Object.keys(fields())) {
    Object.defineProperty(process, name, {
      configurable: true,
      get: (): unknown => Reflect.get(running.thread.local(fields), name),
      set: (value) => Reflect.set(running.thread.local(fields), name, value),
    });
  }
  const parent = { constructor: function process(): void {} };
  Object.setPrototypeOf(process, new Proxy(parent, { getPrototypeOf: prototype }));
}

export function hasProcessListener(name: string): boolean {
  return Boolean(running.thread.local(fields)._events?.[name]);
}

/** Exit hooks often replace `process.emit`, and so hear of events that have no listener. */
export const isHeard = (name: string): boolean =>
  hasProcessListener(name) || current().emit !== emit;

/** Returns whether there was a listener. */
export function emitOnProcess(name: string, ...args: unknown[]): boolean {
  return isHeard(name) && Boolean(current().emit?.(name, ...args));
}
