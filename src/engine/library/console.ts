import { guard, running } from '../kernel/index.ts';

type Method = (...args: unknown[]) => void;

export interface ConsoleState {
  /** Node's own console, made when a thread first needs more than a line printed. */
  full: Record<string, Method> | null;
  /** Set once the thread has standard streams, since a program may replace their `write`. */
  write: ((stream: 'stdout' | 'stderr', text: string) => void) | null;
}

/** Lazily loaded scripts reach this as the module `internal/console/state`. */
export const consoleState = (): ConsoleState => running.thread.local(newState);
const newState = (): ConsoleState => ({ full: null, write: null });

const LINE_METHODS = {
  log: 'stdout',
  info: 'stdout',
  debug: 'stdout',
  warn: 'stderr',
  error: 'stderr',
} as const;

const OTHER_METHODS = `dir time timeEnd timeLog trace assert clear count countReset group
  groupCollapsed groupEnd table dirxml`.split(/\s+/);

/** Formats strings and numbers as Node does, or gives up. Most programs print nothing else. */
function plainly(args: unknown[]): string | undefined {
  let line = '';
  for (let index = 0; index < args.length; index++) {
    const value = args[index];
    if (index > 0) line += ' ';
    if (typeof value === 'string') {
      if (index === 0 && args.length > 1 && value.includes('%')) return undefined;
      line += value;
    } else if (typeof value === 'number') {
      line += value === 0 && 1 / value < 0 ? '-0' : String(value);
    } else if (typeof value === 'boolean' || value === null || value === undefined) {
      line += String(value);
    } else {
      return undefined;
    }
  }
  return line;
}

/** The global `console`. One object serves every thread. */
export function createConsole(require: (id: string) => unknown): object {
  const console: Record<string, unknown> = {};

  function full(): Record<string, Method> {
    const make = require('internal/console') as (global: object) => Record<string, Method>;
    return (consoleState().full ??= make(console));
  }

  function define(name: string, method: Method): void {
    console[name] = Object.defineProperty(method, 'name', { value: name });
  }

  for (const [name, stream] of Object.entries(LINE_METHODS)) {
    define(name, (...args) => {
      const state = consoleState();
      if (state.full) {
        full()[name]?.(...args);
        return;
      }
      const line =
        plainly(args) ??
        (require('internal/util/inspect') as { format(...all: unknown[]): string }).format(...args);
      if (state.write) state.write(stream, `${line}\n`);
      else running.thread.write(stream, `${line}\n`);
    });
  }
  for (const name of OTHER_METHODS) define(name, (...args) => full()[name]?.(...args));
  for (const name of ['profile', 'profileEnd', 'timeStamp']) define(name, () => undefined);
  Object.defineProperties(console, {
    [Symbol.toStringTag]: { value: 'console', configurable: true },
    Console: {
      get: () => (require('internal/console/constructor') as { Console: unknown }).Console,
      enumerable: true,
      configurable: true,
    },
  });
  return guard(console);
}
