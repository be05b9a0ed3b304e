import type { JSX } from 'preact';
import { RUNTIME_NAMES } from '../../check/runtimes.ts';
import type { Program, Trace } from '../../trace/index.ts';
import { OutputLines } from '../exercise/output-lines.tsx';

const MOST_LINES = 1000;

/** What a run printed, and why it was stopped if it was. */
export function TraceLines({
  trace,
  most = MOST_LINES,
}: {
  trace: Trace;
  most?: number;
}): JSX.Element {
  const { stop, lines } = trace;
  return (
    <>
      {(lines.length > 0 || !stop) && <OutputLines lines={lines} most={most} />}
      {stop && (
        <p class="notice warning">
          {stop.site && <b>Line {stop.site.line}. </b>}
          {stop.message}
        </p>
      )}
    </>
  );
}

export function describeRun(program: Program, trace: Trace): string {
  const model = trace.runtime === 'builtin' ? `, as Node ${String(program.node)}` : '';
  const typed = program.entry.endsWith('ts') ? ' Types were stripped.' : '';
  const exit = trace.stop ? '' : ` Exit code ${trace.exitCode}.`;
  return `Ran on ${RUNTIME_NAMES[trace.runtime]}${model}.${typed}${exit}`;
}
