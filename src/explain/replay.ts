import type { Engine, RunOptions } from '../engine/api.ts';
import { stdoutOf, type Order, type Program, type Trace } from '../trace/index.ts';
import { readRun, type RecordedRun } from './recorded-run.ts';

/** Enough for a runaway to show itself, where its full limit takes seconds. */
const RUNAWAY_STEPS = 200_000;

/** Runs one order again with its events, giving up calls and lines if they get in the way. */
export function replay(
  engine: Engine,
  program: Program,
  { schedule, stop, stdout }: Pick<Order, 'schedule'> & Partial<Order>,
): RecordedRun {
  const run = (options: RunOptions): Trace => engine.run(program, { schedule, ...options });
  if (stop?.kind === 'endless-loop' || stop?.kind === 'starvation') {
    const brief = run({ record: 'all', maxSteps: RUNAWAY_STEPS });
    if (brief.stop && stdoutOf(brief).length === stdout?.length)
      return readRun(program, { ...brief, stop });
  }
  const full = run({ record: 'all' });
  // Probes make each call's frame larger, so deep recursion can overflow only when they are on.
  const differs = stdout !== undefined && stdoutOf(full).join('\n') !== stdout.join('\n');
  return readRun(program, full.eventsCut || differs ? run({ record: 'tasks' }) : full);
}
