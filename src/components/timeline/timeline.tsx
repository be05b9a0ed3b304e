import type { JSX } from 'preact';
import { foldSteps } from '../../explain/folding.ts';
import { readingRun } from '../../explain/recorded-run.ts';
import { inSlices } from '../../explain/slices.ts';
import { pageRuntimes } from '../../runtimes/page.ts';
import type { Program } from '../../trace/index.ts';
import type { Replay } from './replay.ts';
import { TimelineView, type TimelineViewProps } from './timeline-view.tsx';
import { Awaiting, useAsync } from '../site/use-async.tsx';

export interface TimelineProps extends Replay, Pick<TimelineViewProps, 'onStep'> {
  program: Program;
}

/** Records a run on the built-in runtime, and lets the learner step through it. */
export function Timeline({ program, schedule, start, onStep }: TimelineProps): JSX.Element {
  const { value, error } = useAsync(async () => {
    const trace = await pageRuntimes().builtin.run(program, { schedule, record: 'all' });
    const run = await inSlices(readingRun(program, trace));
    return { run, folded: await inSlices(foldSteps(run)) };
  }, [program, schedule?.join()]);
  if (!value) return <Awaiting error={error} doing="Recording the run" />;
  return <TimelineView {...value} start={start} onStep={onStep} />;
}
