import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { BuiltinRuntime, Runtime } from '../runtimes/index.ts';
import { builtinRuntime, localNode } from '../runtimes/node/index.ts';

/** The runtimes that recording and verifying share, with a bound on how much runs at once. */
export interface Workshop {
  /** Lends one of the sandboxes, which each keep a core busy. */
  withBuiltin<T>(use: (builtin: BuiltinRuntime) => Promise<T>): Promise<T>;
  /** Real Node, without the probe. */
  node: Runtime;
  close(): void;
}

/** `alone` runs one real process at a time, for programs that time themselves. */
export function openWorkshop({ alone = false } = {}): Workshop {
  const cores = Math.min(8, availableParallelism());
  const sandboxes = Array.from({ length: cores }, () => builtinRuntime());
  const free = [...sandboxes];
  const engines = pLimit(cores);
  // Most programs spend much of their short life waiting for a timer.
  const processes = pLimit(alone ? 1 : cores + 1);
  const node = localNode({ measureBlocks: false });
  return {
    withBuiltin: (use) =>
      engines(async () => {
        const builtin = free.pop() ?? builtinRuntime();
        try {
          return await use(builtin);
        } finally {
          free.push(builtin);
        }
      }),
    node: { name: 'node', run: (program, options) => processes(() => node.run(program, options)) },
    close() {
      for (const sandbox of sandboxes) sandbox.close();
    },
  };
}
