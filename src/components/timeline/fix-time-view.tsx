import type { JSX } from 'preact';
import { fixProgram, readReport } from '../../../graders/index.ts';
import { chartOf, cropChart, type TimeChart } from '../../explain/lanes.ts';
import { inSlices } from '../../explain/slices.ts';
import { collectTasks } from '../../explain/tasks.ts';
import { milliseconds } from '../../explain/wording.ts';
import { pageRuntimes } from '../../runtimes/page.ts';
import type { Fix, Report } from '../../schemas/index.ts';
import { TimeView } from './time-view.tsx';
import { Awaiting, useAsync } from '../site/use-async.tsx';

interface Measured {
  chart: TimeChart;
  report: Report | null;
  /** Why the chart is not the whole story. */
  note: string | undefined;
}

async function measure(fix: Fix, code: string): Promise<Measured> {
  const trace = await pageRuntimes().builtin.run(fixProgram(fix, code), { record: 'tasks' });
  const { report } = readReport(trace);
  const { events = [] } = trace;
  const whole = chartOf({ events, origin: 0, tasks: await inSlices(collectTasks(events)) });
  // Making the inputs and checking the results is the harness's time, not the learner's.
  const chart = report?.endedAt ? cropChart(whole, report.startedAt, report.endedAt) : whole;
  const cut = trace.eventsCut
    ? 'The recording filled up, so only the start of the run is drawn.'
    : undefined;
  return { chart, report, note: trace.stop?.message ?? cut };
}

interface Props {
  fix: Fix;
  code: string;
  /** What `code` is called. */
  name?: string;
}

/** The starter and a repair under the same harness, on one time axis. */
export function FixTimeView({ fix, code, name = 'your code' }: Props): JSX.Element {
  const before = useAsync(() => measure(fix, fix.starter), [fix]);
  const after = useAsync(() => measure(fix, code), [fix, code]);
  if (!before.value || !after.value) {
    return <Awaiting error={before.error ?? after.error} doing="Recording both runs" />;
  }
  const runs = { 'Before: the starter': before.value, [`After: ${name}`]: after.value };
  const axisMs = Math.max(before.value.chart.endAt, after.value.chart.endAt);
  const longMs = ['block', 'latency'].includes(fix.measure.kind) ? fix.measure.budget : undefined;

  return (
    <div class="fix-time-view stack">
      {Object.entries(runs).map(([title, { chart, report, note }]) => (
        <div key={title} class="stack" role="group" aria-label={title}>
          <div class="row">
            <p class="eyebrow">{title}</p>
            {report && <Latency figures={report.figures} />}
          </div>
          {note && <p class="notice warning">{note}</p>}
          <TimeView chart={chart} axisMs={axisMs} longMs={longMs} requests={report?.requests} />
        </div>
      ))}
    </div>
  );
}

function Latency({ figures }: Pick<Report, 'figures'>): JSX.Element | null {
  const { latencyP50, latencyP99 } = figures;
  if (latencyP50 === null || latencyP99 === null) return null;
  return (
    <p class="small">
      Request latency: median <b>{milliseconds(latencyP50)}</b>, p99{' '}
      <b>{milliseconds(latencyP99)}</b>
    </p>
  );
}
