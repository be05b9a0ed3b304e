import { running } from '../../kernel/index.ts';
import type { Bundle, Internals } from '../../library/bundle.ts';
import type { ConsoleState } from '../../library/console.ts';

type Methods = Record<string, (...args: unknown[]) => void>;

/** Makes the console behind the global one, which keeps a thread's groups, counts and timers. */
function consoleMaker(library: Internals) {
  const { Console } = library.require('internal/console/constructor') as {
    Console: new (options: object) => Methods;
  };
  const state = library.require('internal/console/state') as () => ConsoleState;
  const sink = (stream: 'stdout' | 'stderr') => ({
    write(text: string) {
      const { write } = state();
      if (write) write(stream, text);
      else running.thread.write(stream, text);
    },
  });
  const options = { stdout: sink('stdout'), stderr: sink('stderr'), ignoreErrors: false };

  return (global: Methods): Methods => {
    const inner = new Console(options);
    const outer = { ...inner };
    // `console.count` and its kin print through `log`, which a program may have replaced.
    for (const name of ['log', 'warn', 'error']) inner[name] = (...args) => global[name]?.(...args);
    return outer;
  };
}

export default {
  node: ['internal/cli_table', 'internal/console/constructor'],
  guarded: ['internal/console/constructor'],
  modules: { 'internal/console': consoleMaker },
} satisfies Bundle;
