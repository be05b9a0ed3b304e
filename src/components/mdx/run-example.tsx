import { render, type JSX } from 'preact';
import type { Program, Trace } from '../../trace/index.ts';
import { RUNTIME_NAMES } from '../../check/runtimes.ts';
import { confirmLive, runtimes, wake } from '../exercise/runtimes.ts';
import { announceRun, TraceLines } from '../playground/run-result.tsx';
import { messageOf } from '../site/use-async.tsx';

function LiveOutput({ trace, note }: { trace: Trace; note?: string }): JSX.Element {
  const exit = trace.exitCode !== 0 && !trace.stop ? ` · exit code ${trace.exitCode}` : '';
  return (
    <>
      <p class="example-source">
        Ran just now on {RUNTIME_NAMES[trace.runtime]}
        {exit}
      </p>
      <TraceLines trace={trace} />
      {note && <p class="notice warning">{note}</p>}
    </>
  );
}

/** Shows the built-in run at once, and then WebContainer's if that is up and prints what Node can. */
export async function runExample(program: Program, target: HTMLElement): Promise<void> {
  wake();
  const { builtin } = runtimes();
  let trace: Trace;
  try {
    trace = await builtin.run(program);
  } catch (error) {
    render(<p class="notice wrong">{messageOf(error)}</p>, target);
    return;
  }
  render(<LiveOutput trace={trace} />, target);
  announceRun(trace);

  const confirmed = await confirmLive(program, trace);
  if (confirmed) render(<LiveOutput {...confirmed} />, target);
}
