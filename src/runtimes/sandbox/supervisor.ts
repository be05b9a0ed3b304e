import pLimit from 'p-limit';
import type { Line, LoopEvent, Program, Stop } from '../../trace/index.ts';
import { LATE, within } from '../deadline.ts';
import { DEFAULT_TIMEOUT_MS, type Limits } from '../runtime.ts';
import { timeoutStop } from '../stops.ts';
import { Connection, type OpenChannel, type Outcome } from './connection.ts';
import { type Call, jobScript, libraryScript } from './protocol.ts';

/** Long enough to download the engine on a poor connection. */
const START_TIMEOUT_MS = 60_000;

/** An HTTP server needs about ten libraries, and would otherwise find that out one at a time. */
const MISSES_BEFORE_PREFETCH = 3;

export interface SandboxHost {
  open: OpenChannel;
  /** The text of a prebuilt script. */
  loadScript: (name: string) => Promise<string>;
  /** The scripts that `program` will probably need. */
  likelyScripts?: (program: Program) => string[];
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

  call(call: Call, limits: Limits): Promise<Result> {
    return this.#enqueue(async () => {
      limits.signal?.throwIfAborted();
      let connection = await this.#connectFor(call, [], limits);
      let misses = 0;
      for (let replaced = false; ;) {
        const sent = new Set(connection.scripts);
        const outcome = await this.#attempt(connection, call, limits);
        if (outcome.type === 'result') return { value: outcome.value, events: connection.events };
        if (outcome.type === 'missing') {
          const script = libraryScript(outcome.library);
          if (sent.has(script)) throw new Error(`${script} could not be loaded.`);
          if (++misses === MISSES_BEFORE_PREFETCH) {
            this.prepare(this.#host.relatedScripts?.(script) ?? []);
          }
          await this.#supply(connection, script);
          replaced = false;
          continue;
        }
        const lines = [...connection.lines];
        this.#replace(connection);
        if (outcome.type === 'stopped') return { stop: outcome.stop, lines };
        if (outcome.type === 'failure' || replaced) {
          const cause = outcome.type === 'failure' ? outcome.message : 'A new sandbox was spoiled.';
          throw new Error(`The built-in runtime failed. ${cause}`);
        }
        connection = await this.#connectFor(call, [...sent], limits);
        replaced = true;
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

  async #attempt(connection: Connection, call: Call, limits: Limits): Promise<Outcome> {
    const { timeoutMs = DEFAULT_TIMEOUT_MS, signal } = limits;
    try {
      const outcome = await within(timeoutMs, connection.call(call), signal);
      return outcome === LATE ? { type: 'stopped', stop: timeoutStop(timeoutMs) } : outcome;
    } catch (error) {
      this.#replace(connection);
      throw error;
    }
  }

  /** A sandbox that has `known` and the scripts for `call`, which download while it starts. */
  async #connectFor(call: Call, known: string[], { signal }: Limits): Promise<Connection> {
    const likely = call.type === 'job' ? [] : (this.#host.likelyScripts?.(call.program) ?? []);
    const needed = call.type === 'job' ? [jobScript(call.name), ...known] : known;
    for (const name of [...needed, ...likely]) void this.#text(name);
    const connection = await this.#connect(signal);
    const supply = (name: string) => this.#supply(connection, name);
    // If a guess that failed was right, it is asked for and the fault is met again.
    await Promise.all([...needed.map(supply), Promise.allSettled(likely.map(supply))]);
    return connection;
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
