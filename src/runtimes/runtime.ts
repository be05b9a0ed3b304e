import type { RunOptions, SearchOptions } from '../engine/api.ts';
import type { Followed, Orders, Program, RuntimeName, Trace } from '../trace/index.ts';

export const DEFAULT_TIMEOUT_MS = 10_000;

export interface Limits {
  /** Real time allowed once the work has started. A run that passes it gets a `timeout` stop. */
  timeoutMs?: number;
  /** Ends the work, and rejects the call with the signal's reason. */
  signal?: AbortSignal;
}

/**
 * Something that runs programs. Whatever a program does, `run` resolves with its trace; it rejects
 * only when the runtime itself cannot do the work.
 */
export interface Runtime {
  readonly name: RuntimeName;
  run(program: Program, options?: Limits): Promise<Trace>;
}

/** The engine, behind its sandbox. Calls are served one at a time, in the order made. */
export interface BuiltinRuntime extends Runtime {
  run(program: Program, options?: RunOptions & Limits): Promise<Trace>;
  orders(program: Program, options?: SearchOptions & Limits): Promise<Orders>;
  follow(program: Program, stdout: string[], options?: SearchOptions & Limits): Promise<Followed>;
  /**
   * Runs the default export of `<name>.job.ts`, `(engine, input) => output`, inside the sandbox.
   * Input and output travel as JSON. A program may have forged the reply, so `parse` must check it.
   */
  job<Output>(
    name: string,
    input: unknown,
    parse: (reply: unknown) => Output,
    options?: Limits,
  ): Promise<Output>;
  /** Starts the sandbox, and sends it the named jobs, ahead of their first use. */
  warm(jobs?: string[]): void;
  /** Ends the sandbox. A later call starts a new one. */
  close(): void;
}

export interface WebContainerStatus {
  /**
   * `off`: the site was built without it. `declined`: the learner has it turned off, as it is at
   * first on a phone. `idle`: not started yet. An `unavailable` one becomes `ready` if it boots late.
   */
  state: 'off' | 'declined' | 'idle' | 'booting' | 'ready' | 'unavailable';
  /** One sentence for the learner. */
  message: string;
  /** Known once it is ready. StackBlitz chooses it, whatever a program's `node` says. */
  nodeVersion?: string;
}

/** `run` rejects at once unless the state is `ready`, so that nothing ever waits for a boot. */
export interface WebContainerRuntime extends Runtime {
  readonly status: WebContainerStatus;
  /** Boots it when `idle`. Call this when the learner first touches an exercise. */
  start(): void;
  /** The learner's own switch, remembered in this browser. Turning it on also starts it. */
  setEnabled(enabled: boolean): void;
  /** Returns the function that unsubscribes. */
  subscribe(listener: (status: WebContainerStatus) => void): () => void;
}

export interface PageRuntimes {
  builtin: BuiltinRuntime;
  webcontainer: WebContainerRuntime;
}
