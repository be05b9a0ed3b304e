import type { BuiltinRuntime, Runtime } from '../../runtimes/index.ts';
import { pageRuntimes } from '../../runtimes/page.ts';
import { stdoutOf, type Program, type Trace } from '../../trace/index.ts';

/** Starts the sandbox and WebContainer's boot. Nothing waits for either. */
export function wake(): void {
  const { builtin, webcontainer } = pageRuntimes();
  builtin.warm(['diagnose']);
  webcontainer.start();
}

/** What can run a program at this moment. */
export function runtimes(): { builtin: BuiltinRuntime; live?: Runtime } {
  const { builtin, webcontainer } = pageRuntimes();
  return webcontainer.status.state === 'ready' ? { builtin, live: webcontainer } : { builtin };
}

/** Timings and other measured figures differ from run to run, and say nothing about order. */
const shapeOf = (trace: Trace): string =>
  stdoutOf(trace)
    .join('\n')
    .replace(/[\d.]+/g, '0');

/**
 * Runs a program again on WebContainer, if that is up. Gives its trace when Node can print it, the
 * built-in one with a note when not, and nothing when there is no more to show. Never rejects.
 */
export async function confirmLive(
  program: Program,
  trace: Trace,
): Promise<{ trace: Trace; note?: string } | undefined> {
  const { builtin, live } = runtimes();
  const refused = trace.stop?.kind === 'refused';
  // What had to be stopped here would hang there.
  if (!live || (trace.stop && !refused)) return undefined;
  try {
    const real = await live.run(program);
    if (real.stop) return undefined;
    if (refused || shapeOf(real) === shapeOf(trace)) return { trace: real };
    if ((await builtin.follow(program, stdoutOf(real))).order) return { trace: real };
    return {
      trace,
      note: 'WebContainer printed something else, which the built-in runtime cannot confirm.',
    };
  } catch {
    return undefined;
  }
}
