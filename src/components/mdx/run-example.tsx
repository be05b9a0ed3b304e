import { render, type JSX } from 'preact';
import { stdoutOf, type Program, type Trace } from '../../trace/index.ts';
import { OutputLines } from '../exercise/output-lines.tsx';
import { RUNTIME_NAMES } from '../../check/runtimes.ts';
import { confirmLive, runtimes, wake } from '../exercise/runtimes.ts';
import { announce } from '../site/announce.ts';

function LiveOutput({ trace, note }: { trace: Trace; note?: string }): JSX.Element {
  const exit = trace.exitCode !== 0 && !trace.stop ? ` · exit code ${trace.exitCode}` : '';
  return (
    <>
      <p class="example-source">
        Ran just now on {RUNTIME_NAMES[trace.runtime]}
        {exit}
      </p>
      <OutputLines lines={trace.lines} />
      {trace.stop && <p class="notice warning">{trace.stop.message}</p>}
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
    render(<p class="notice wrong">{(error as Error).message}</p>, target);
    return;
  }
  render(<LiveOutput trace={trace} />, target);
  announce(`It printed: ${stdoutOf(trace).slice(0, 20).join(', ') || 'nothing'}.`);

  const confirmed = await confirmLive(program, trace);
  if (confirmed) render(<LiveOutput {...confirmed} />, target);
}
