import { render, type JSX } from 'preact';
import { stdoutOf, type Program, type Trace } from '../../trace/index.ts';
import { OutputLines } from '../exercise/output-lines.tsx';
import { RUNTIME_NAMES, runtimes, wake } from '../exercise/runtimes.ts';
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

/** Timings and other measured figures differ from run to run, and say nothing about order. */
const shapeOf = (trace: Trace): string =>
  stdoutOf(trace)
    .join('\n')
    .replace(/[\d.]+/g, '0');

/** Shows the built-in run at once, and then WebContainer's if that is up and prints what Node can. */
export async function runExample(program: Program, target: HTMLElement): Promise<void> {
  wake();
  const { builtin, live } = runtimes();
  let trace: Trace;
  try {
    trace = await builtin.run(program);
  } catch (error) {
    render(<p class="notice wrong">{(error as Error).message}</p>, target);
    return;
  }
  render(<LiveOutput trace={trace} />, target);
  announce(`It printed: ${stdoutOf(trace).slice(0, 20).join(', ') || 'nothing'}.`);

  // What had to be stopped here would hang there.
  const refused = trace.stop?.kind === 'refused';
  if (!live || (trace.stop && !refused)) return;
  const real = await live.run(program).catch(() => undefined);
  if (!real || real.stop) return;
  const possible =
    refused ||
    shapeOf(real) === shapeOf(trace) ||
    (await builtin.follow(program, stdoutOf(real))).order !== undefined;
  const note = 'WebContainer printed something else, which the built-in runtime cannot confirm.';
  render(possible ? <LiveOutput trace={real} /> : <LiveOutput trace={trace} note={note} />, target);
}
