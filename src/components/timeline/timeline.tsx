import type { JSX } from 'preact';
import { readRun } from '../../explain/recorded-run.ts';
import { pageRuntimes } from '../../runtimes/page.ts';
import type { Program, Schedule } from '../../trace/index.ts';
import { TimelineView, type TimelineViewProps } from './timeline-view.tsx';
import { Awaiting, useAsync } from './use-async.tsx';

export interface TimelineProps extends Omit<TimelineViewProps, 'run'> {
  program: Program;
  /** The order to replay. The default is the likeliest. */
  schedule?: Schedule | undefined;
}

/** Records a run on the built-in runtime, and lets the learner step through it. */
export function Timeline({ program, schedule, start, onStep }: TimelineProps): JSX.Element {
  const { value: run, error } = useAsync(async () => {
    const trace = await pageRuntimes().builtin.run(program, { schedule, record: 'all' });
    return readRun(program, trace);
  }, [program, schedule?.join()]);
  if (!run) return <Awaiting error={error} doing="Recording the run" />;
  return <TimelineView run={run} start={start} onStep={onStep} />;
}
