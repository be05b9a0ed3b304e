import type { JSX } from 'preact';
import { foldSteps } from '../../explain/folding.ts';
import { readRun, tasksOf } from '../../explain/recorded-run.ts';
import { pageRuntimes } from '../../runtimes/page.ts';
import type { Program } from '../../trace/index.ts';
import type { Replay } from './replay.ts';
import { TimelineView, type TimelineViewProps } from './timeline-view.tsx';
import { Awaiting, useAsync } from '../site/use-async.tsx';

export interface TimelineProps extends Replay, Pick<TimelineViewProps, 'onStep'> {
  program: Program;
}

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Records a run on the built-in runtime, and lets the learner step through it. */
export function Timeline({ program, schedule, start, onStep }: TimelineProps): JSX.Element {
  const { value, error } = useAsync(async () => {
    const trace = await pageRuntimes().builtin.run(program, { schedule, record: 'all' });
    // Each stage is a task of its own, so that a long run does not hold the page for them all.
    await nextTask();
    const tasks = tasksOf(trace);
    await nextTask();
    const run = readRun(program, trace, tasks);
    await nextTask();
    return { run, folded: foldSteps(run) };
  }, [program, schedule?.join()]);
  if (!value) return <Awaiting error={error} doing="Recording the run" />;
  return <TimelineView {...value} start={start} onStep={onStep} />;
}
