import type { Report } from '../src/schemas/index.ts';
import { reportSchema } from '../src/schemas/report.ts';
import { stdoutOf, type Trace } from '../src/trace/index.ts';
import { MARK, signed } from './harness/checksum.cjs';

export interface Reading {
  report: Report | null;
  /** Something other than the harness printed a report. */
  forged: boolean;
}

function parse(json: string): Report | null {
  try {
    return reportSchema.parse(JSON.parse(json));
  } catch {
    return null;
  }
}

/** Finds the harness's report in a run of `fixProgram` that was given the same `seal`. */
export function readReport(trace: Pick<Trace, 'lines'>, seal = ''): Reading {
  const reading: Reading = { report: null, forged: false };
  for (const line of stdoutOf(trace)) {
    // The answer may have left an unfinished line before it.
    const start = line.indexOf(MARK);
    if (start === -1) continue;
    const sent = line.slice(start).trimEnd();
    const body = sent.slice(sent.indexOf(' ', MARK.length) + 1);
    if (sent === signed(seal, body)) reading.report ??= parse(body);
    else reading.forged = true;
  }
  return reading;
}

/** The trace as a learner should see it. Its events are left out, since they count its lines. */
export function visibleTrace(trace: Trace): Trace {
  const lines = trace.lines.flatMap((line) => {
    const start = line.text.indexOf(MARK);
    if (start === -1) return [line];
    return start === 0 ? [] : [{ ...line, text: line.text.slice(0, start) }];
  });
  return { ...trace, lines, events: undefined };
}
