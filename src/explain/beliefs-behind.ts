import type { Engine } from '../engine/api.ts';
import type { Belief } from '../trace/index.ts';
import { beliefsInScope } from './belief-scope.ts';
import type { RecordedRun } from './recorded-run.ts';

/** A belief that needs a rarer schedule than these to fit is not what the learner had in mind. */
const SCHEDULES_PER_BELIEF = 24;
/** A model that works this much harder than the real program has run away. */
const STEPS_FACTOR = 2;
const SPARE_STEPS = 200_000;

/** The beliefs whose models print a prediction that Node cannot, simplest first. */
export function beliefsBehind(engine: Engine, run: RecordedRun, prediction: string[]): Belief[] {
  const { stop, steps = 0 } = run.trace;
  if (prediction.length === 0 || stop?.kind === 'syntax' || stop?.kind === 'refused') return [];
  const limits = {
    maxSchedules: SCHEDULES_PER_BELIEF,
    maxSteps: steps * STEPS_FACTOR + SPARE_STEPS,
  };
  return beliefsInScope(run).filter((belief) => {
    const { order } = engine.follow(run.program, prediction, { belief, ...limits });
    // A model that ran away after printing these lines did not predict them.
    return order !== undefined && (!order.stop || order.stop.kind === stop?.kind);
  });
}
