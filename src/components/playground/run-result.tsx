import type { JSX } from 'preact';
import { RUNTIME_NAMES } from '../../check/runtimes.ts';
import { stdoutOf, type Program, type Trace } from '../../trace/index.ts';
import { OutputLines } from '../exercise/output-lines.tsx';
import { announce } from '../site/announce.ts';

const MOST_LINES = 1000;
const LINES_ANNOUNCED = 20;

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

export function announceRun(trace: Trace): void {
  const printed = stdoutOf(trace).slice(0, LINES_ANNOUNCED).join(', ') || 'nothing';
  announce(`It printed ${printed}. ${trace.stop?.message ?? ''}`);
}
