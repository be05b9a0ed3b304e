import type { Program, Queue, Site } from '../trace/index.ts';
import { isInternal, isReport, isWorkerOutput, type Task } from './tasks.ts';

/** The engine's name for a file's own code. */
export const TOP_LEVEL = '(top level)';

const QUOTE_LENGTH = 60;

/** The phase in which each of the loop's queues is served. */
export const PHASE_OF: Partial<Record<Queue, 'timers' | 'pending' | 'poll' | 'check' | 'close'>> = {
  timer: 'timers',
  pending: 'pending',
  poll: 'poll',
  immediate: 'check',
  close: 'close',
};

const EMITTERS = new Map([
  ['socket', 'a socket’s'],
  ['server', 'the server’s'],
  ['Worker', 'the worker’s'],
  ['MessagePort', 'a port’s'],
]);

/** A printed line. Its backticks are replaced, since backticks mark code in our sentences. */
export function quote(text: string): string {
  const short = text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH - 1)}…` : text;
  return `“${short.replaceAll('`', 'ˋ')}”`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function milliseconds(ms: number): string {
  const digits = ms < 10 ? 1 : 0;
  return `${ms.toLocaleString('en', { maximumFractionDigits: digits })} ms`;
}

export function list(items: string[], type: 'conjunction' | 'disjunction' = 'conjunction'): string {
  return new Intl.ListFormat('en-GB', { type }).format(items);
}

/** Names the places and callbacks of one program. */
export class Names {
  readonly #program: Program;

  constructor(program: Program) {
    this.#program = program;
  }

  source({ file, line }: Site): string {
    const { files } = this.#program;
    return (Object.hasOwn(files, file) ? files[file]?.split('\n', line)[line - 1] : '') ?? '';
  }

  line(site: Site): string {
    const line = `line ${site.line}`;
    return site.file === this.#program.entry ? line : `${line} of ${site.file}`;
  }

  /** A noun phrase, such as "the 50 ms timer from line 3". */
  task(task: Task): string {
    const from = task.site ? ` from ${this.line(task.site)}` : '';
    const on = task.site ? ` on ${this.line(task.site)}` : '';
    if (isReport(task))
      return `Node’s handling of the ${task.api === 'uncaughtException' ? 'uncaught error' : 'rejection'}`;
    if (isInternal(task) && !isPlumbing(task)) return `a ${task.queue} of Node’s own`;
    switch (task.queue) {
      case 'script':
        return task.thread === 0 ? 'the script' : 'the worker’s script';
      case 'tick':
        return this.asksForTick(task) ? `the tick${from}` : `a tick queued by the call${on}`;
      case 'timer':
        return `the ${milliseconds(task.delay ?? 1)} ${task.api === 'setInterval' ? 'interval' : 'timer'}${this.refreshes(task.site) ? ` refreshed${on}` : from}`;
      case 'immediate':
        return `the immediate${from}`;
      case 'exit':
        return `the \`'${task.api}'\` event`;
      case 'microtask':
        if (task.api === 'await') {
          const named = task.name && task.name !== TOP_LEVEL;
          // An async generator awaits whatever it yields.
          const source = task.site ? this.source(task.site) : '';
          const pause = source.includes('yield') && !source.includes('await') ? 'yield' : 'await';
          return `${named ? `the rest of \`${task.name}\`` : 'the code'} after the \`${pause}\`${on}`;
        }
        if (task.api === 'adopt') return 'a job that subscribes to another promise';
        if (task.api === 'forward') return 'a job that passes on a promise’s result';
        if (task.api.startsWith('Promise.')) return `a bookkeeping job of \`${task.api}\`${on}`;
        return `the \`${task.api}\` callback${from}`;
      default: {
        if (task.api === 'postMessage') return `the message${from}`;
        // The same callback brings a refusal, so it is not always a `'connect'` event.
        if (task.api === 'net.connect') return 'the outcome of a socket’s attempt to connect';
        if (task.api === 'http') return 'the callback for an incoming HTTP message';
        if (isWorkerOutput(task)) return `the worker’s output${from}`;
        const emitter = EMITTERS.get(task.api);
        if (emitter && task.name) return `${emitter} \`'${task.name}'\` event`;
        return `the \`${task.api}\` callback${from}`;
      }
    }
  }

  /** False for a tick that one of Node's modules queued on the program's behalf. */
  asksForTick({ site }: Task): boolean {
    return site !== undefined && this.source(site).includes('nextTick');
  }

  /** Whether a line restarts a timer, which the events tell as one cancelled and another set. */
  refreshes(site: Site | undefined): boolean {
    return (
      site !== undefined && /^(?!.*\bset(Timeout|Interval)\().*\.refresh\(/.test(this.source(site))
    );
  }

  function({ name, site }: { name: string; site: Site }): string {
    if (name === TOP_LEVEL) return `the top level of ${site.file}`;
    return name ? `\`${name}\`` : `the function on ${this.line(site)}`;
  }

  /** The operation behind an I/O callback, such as "`fs.readFile` on line 3". */
  operation(task: Task): string {
    if (!task.pool) return this.task(task);
    return `\`${task.api}\`${task.site ? ` on ${this.line(task.site)}` : ''}`;
  }
}

/** Whether it is one of the promise jobs that exist only to move a result along. */
export function isPlumbing(task: Task): boolean {
  return (
    task.queue === 'microtask' &&
    (task.api === 'adopt' || task.api === 'forward' || task.api.startsWith('Promise.'))
  );
}
