import type { Readable } from 'node:stream';
import { refuse, ROOT, running } from '../../kernel/index.ts';
import type { Internals } from '../../library/bundle.ts';
import { currentThread, join } from '../../loop/index.ts';
import { nodeError } from '../base/node-error.ts';
import { End } from './channel.ts';
import type { Port, Ports, Transfers } from './ports.ts';
import { WorkerThread, type Stream } from './worker-thread.ts';

interface Options {
  eval?: boolean;
  workerData?: unknown;
  transferList?: Transfers;
  env?: Record<string, string> | symbol;
  argv?: unknown[];
  stdin?: boolean;
  stdout?: boolean;
  stderr?: boolean;
}

interface Emitter {
  emit(name: string, ...args: unknown[]): boolean;
  on(name: string, listener: (event: string) => void): this;
  once(name: string, listener: (code: number) => void): this;
  listenerCount(name: string): number;
  removeAllListeners(): this;
}

export const SHARE_ENV = Symbol.for('nodejs.worker_threads.SHARE_ENV');

/** What `worker_threads` tells the thread that loads it. */
export const identity = (): {
  parentPort: Port | null;
  workerData: unknown;
  environment: Map<unknown, unknown>;
} => ({
  parentPort: null,
  workerData: null,
  environment: new Map(),
});

function pathOf(filename: unknown): string {
  const text = String(filename);
  if (text.startsWith('data:')) refuse('a worker made from a data: URL');
  if (typeof filename === 'string' && !/^\.{0,2}\//.test(text)) {
    const rule =
      "The worker script or module filename must be an absolute path or a relative path starting with './' or '../'.";
    throw nodeError(TypeError, 'ERR_WORKER_PATH', `${rule} Received "${text}"`);
  }
  return join(ROOT, text);
}

export function createWorkerClass(library: Internals, ports: Ports): unknown {
  const EventEmitter = library.require('events') as new () => Emitter;

  /** Unlike a message, an uncaught error keeps its own properties. */
  function copyError(error: unknown): unknown {
    const copy = ports.pack(error)();
    if (!(error instanceof Error)) return copy;
    const fields = Object.entries(error).filter(([, value]) => typeof value !== 'function');
    if (error.name !== (copy as Error).name)
      Object.defineProperty(copy, 'name', {
        value: error.name,
        writable: true,
        configurable: true,
      });
    return Object.assign(copy as Error, Object.fromEntries(fields));
  }

  return class Worker extends EventEmitter {
    #holding = false;
    #exited = false;
    #stopping = false;
    readonly #parent = currentThread();
    readonly #streams: Partial<Record<Stream, Readable>> = {};
    readonly #end: End;
    readonly #thread: WorkerThread;

    constructor(filename: unknown, options: Options = {}) {
      super();
      if (options.stdin) refuse("a worker's own stdin stream");
      const extraArguments = options.argv?.map(String) ?? [];
      const path = options.eval ? `${ROOT}/[worker eval]` : pathOf(filename);
      const { env } = this.#parent;
      const openData = ports.pack(
        [options.workerData, this.#parent.local(identity).environment],
        options.transferList,
      );
      const [end, farEnd] = End.pair();
      this.#end = end;
      end.adopt({ message: (value) => void this.emit('message', value), closed: () => undefined });
      end.start();
      this.#thread = new WorkerThread({
        path,
        source: options.eval ? String(filename) : undefined,
        env:
          options.env === SHARE_ENV ? env : { ...((options.env as typeof env | undefined) ?? env) },
        port: farEnd,
        copyError,
        prepare(): void {
          const [workerData, environment] = openData() as [unknown, Map<unknown, unknown>];
          Object.assign(running.thread.local(identity), {
            parentPort: ports.portFor(farEnd),
            workerData,
            environment,
          });
          process.argv.push(...extraArguments);
        },
        reports: {
          online: () => void this.emit('online'),
          awaitsOnline: () => this.listenerCount('online') > 0,
          output: (stream, text) => {
            if (!options[stream]) running.thread.write(stream, text);
            (options[stream] ? this.#stream(stream) : this.#streams[stream])?.push(text);
          },
          error: (error) => void this.emit('error', error),
          exit: (code) => this.#exit(code),
        },
      });
      farEnd.owner = this.#thread.thread;
      this.ref();
      process.nextTick(() => process.emit('worker', this as never));
      // Listening for messages holds the loop open, even after `unref`.
      this.on('newListener', (name) => {
        if (name === 'message' && this.listenerCount(name) === 0) end.hold(true);
      });
    }

    get threadId(): number {
      return this.#exited ? -1 : this.#thread.thread.id;
    }

    get stdout(): Readable {
      return this.#stream('stdout');
    }

    get stderr(): Readable {
      return this.#stream('stderr');
    }

    get performance(): never {
      return refuse("a worker's performance");
    }

    get resourceLimits(): never {
      return refuse("a worker's resourceLimits");
    }

    postMessage(value: unknown, transfers?: Transfers): void {
      if (!this.#exited) this.#end.post(ports.pack(value, transfers));
    }

    terminate(): Promise<number | undefined> {
      if (this.#exited) return Promise.resolve(undefined);
      this.ref();
      if (!this.#stopping) this.#thread.terminate();
      this.#stopping = true;
      return new Promise((resolve) => this.once('exit', resolve));
    }

    ref(): void {
      this.#hold(!this.#exited);
    }

    unref(): void {
      this.#hold(false);
      this.#end.hold(false);
    }

    #stream(name: Stream): Readable {
      const stream = library.require('stream') as { Readable: typeof Readable };
      return (this.#streams[name] ??= new stream.Readable({ read: () => undefined }));
    }

    #hold(holding: boolean): void {
      this.#parent.io.handles += Number(holding) - Number(this.#holding);
      this.#holding = holding;
    }

    #exit(code: number): void {
      this.unref();
      this.#exited = true;
      for (const stream of Object.values(this.#streams)) stream.push(null);
      this.emit('exit', code);
      this.removeAllListeners();
    }
  };
}
