import { asPrinted } from '../../graders/lines.ts';
import type { Engine, SearchOptions } from '../engine/api.ts';
import { stdoutOf, type Belief } from '../trace/index.ts';
import { beliefsInScope } from './belief-scope.ts';
import { isWhatHolderExpects } from './believed-order.ts';
import { strandedTasks } from './ending.ts';
import type { RecordedRun } from './recorded-run.ts';

/** A belief that needs a rarer schedule than these to fit is not what the learner had in mind. */
const SCHEDULES_PER_BELIEF = 24;
/** About ten milliseconds. A program that works harder gets fewer schedules. */
const STEPS_PER_BELIEF = 1e7;
/** A model that works this much harder than the real program has run away. */
const STEPS_FACTOR = 2;
const SPARE_STEPS = 200_000;

const STEPS_PER_MS = 1e6;

/** A loop that waits for a timer has to spin until the timer is due before it can be interrupted. */
function untilTimer(run: RecordedRun): SearchOptions {
  const dueAt = strandedTasks(run).find(({ queue }) => queue === 'timer')?.dueAt ?? 0;
  return { maxSchedules: 1, maxSteps: dueAt * STEPS_PER_MS + STEPS_PER_BELIEF };
}

/** The beliefs whose models print a prediction that Node cannot, simplest first. */
export function beliefsBehind(engine: Engine, run: RecordedRun, prediction: string[]): Belief[] {
  const { stop, steps = 0 } = run.trace;
  if (prediction.length === 0 || stop?.kind === 'syntax' || stop?.kind === 'refused') return [];
  const limits = {
    maxSchedules: Math.min(SCHEDULES_PER_BELIEF, Math.ceil(STEPS_PER_BELIEF / (steps + 1))),
    maxSteps: steps * STEPS_FACTOR + SPARE_STEPS,
  };
  const lines = asPrinted(prediction, stdoutOf(run.trace));
  return beliefsInScope(run).filter((belief) => {
    const waits = belief === 'timer-interrupts' && stop?.kind === 'endless-loop';
    const { order } = engine.follow(run.program, lines, {
      belief,
      ...(waits ? untilTimer(run) : limits),
    });
    return order !== undefined && isWhatHolderExpects(belief, order, stop);
  });
}
