import pLimit from 'p-limit';
import type { Line, LoopEvent, Program, Stop } from '../../trace/index.ts';
import { LATE, within } from '../deadline.ts';
import { DEFAULT_TIMEOUT_MS, type Limits } from '../runtime.ts';
import { timeoutStop } from '../stops.ts';
import { Connection, type OpenChannel } from './connection.ts';
import { type Call, jobScript, libraryScript } from './protocol.ts';

/** Long enough to download the engine on a poor connection. */
const START_TIMEOUT_MS = 60_000;

/** An HTTP server needs about ten libraries, and would otherwise find that out one at a time. */
const MISSES_BEFORE_PREFETCH = 3;

export interface SandboxHost {
  open: OpenChannel;
  /** The text of a prebuilt script. */
  loadScript: (name: string) => Promise<string>;
  /** The scripts that `program` is sure to need. */
  firstScripts?: (program: Program) => string[];
  /** The scripts that a program which needs `name`, and several before it, may need next. */
  relatedScripts?: (name: string) => string[];
  /** Start the next sandbox as soon as one is ended, for a user who will run again. */
  keepWarm: boolean;
}

export type Result = { value: unknown; events: LoopEvent[] } | { stop: Stop; lines: Line[] };

/** Keeps a sandbox alive and supplied, and replaces it when a program has spoiled it. */
export class Supervisor {
  readonly #host: SandboxHost;
  readonly #enqueue = pLimit(1);
  readonly #texts = new Map<string, Promise<string>>();
  #connection?: Connection;

  constructor(host: SandboxHost) {
    this.#host = host;
  }

  call(call: Call, { timeoutMs = DEFAULT_TIMEOUT_MS, signal }: Limits): Promise<Result> {
    return this.#enqueue(async () => {
      signal?.throwIfAborted();
      const first =
        call.type === 'job'
          ? [jobScript(call.name)]
          : (this.#host.firstScripts?.(call.program) ?? []);
      // They download while the sandbox starts.
      for (const name of first) void this.#text(name);
      const connection = await this.#connect(signal);
      for (const name of first) await this.#supply(connection, name);
      for (let attempt = 1; ; attempt++) {
        const sent = new Set(connection.scripts);
        const outcome = await within(timeoutMs, connection.call(call), signal).catch(
          (error: unknown) => {
            this.#replace(connection);
            throw error;
          },
        );
        if (outcome !== LATE && outcome.type === 'missing') {
          const script = libraryScript(outcome.library);
          if (sent.has(script)) throw new Error(`${script} could not be loaded.`);
          if (attempt === MISSES_BEFORE_PREFETCH) {
            this.prepare(this.#host.relatedScripts?.(script) ?? []);
          }
          await this.#supply(connection, script);
        } else if (outcome !== LATE && outcome.type === 'result') {
          if (outcome.tainted) this.#replace(connection);
          return { value: outcome.value, events: connection.events };
        } else {
          const stopped = outcome === LATE ? { stop: timeoutStop(timeoutMs) } : outcome;
          const lines = [...connection.lines];
          this.#replace(connection);
          if ('stop' in stopped) return { stop: stopped.stop, lines };
          throw new Error(`The built-in runtime failed. ${stopped.message}`);
        }
      }
    });
  }

  /** Starts the sandbox and sends it `scripts`. A fault here is met again by the next call. */
  prepare(scripts: string[]): void {
    // Downloads happen outside the queue, so that they never hold up a run.
    const connecting = this.#connect();
    const sending = scripts.map(async (name) => {
      const [connection, text] = await Promise.all([connecting, this.#text(name)]);
      await connection.sendScript(name, text);
    });
    void Promise.allSettled([connecting, ...sending]);
  }

  close(): void {
    this.#connection?.close();
    this.#connection = undefined;
  }

  async #connect(signal?: AbortSignal): Promise<Connection> {
    if (!this.#connection || this.#connection.closed) {
      this.#connection = new Connection(this.#host.open);
    }
    const connection = this.#connection;
    try {
      if ((await within(START_TIMEOUT_MS, connection.ready, signal)) !== LATE) return connection;
      throw new Error('The built-in runtime did not start. Check the connection, and try again.');
    } catch (error) {
      if (!signal?.aborted) connection.close();
      throw error;
    }
  }

  #replace(connection: Connection): void {
    connection.close();
    if (this.#host.keepWarm && connection === this.#connection) {
      this.prepare([...this.#texts.keys()]);
    }
  }

  #text(name: string): Promise<string> {
    const text = this.#texts.get(name) ?? this.#host.loadScript(name);
    this.#texts.set(name, text);
    text.catch(() => this.#texts.delete(name));
    return text;
  }

  async #supply(connection: Connection, name: string): Promise<void> {
    await connection.sendScript(name, await this.#text(name));
  }
}
