import {
  compareLines,
  gradePrediction,
  isRuntimeLimit,
  outputKey,
  outputsToFollow,
  stopHiding,
  withFollowed,
} from '../../graders/index.ts';
import { ownBeliefFirst } from '../explain/belief-notes.ts';
import { parseDiagnosis } from '../explain/replies.ts';
import type { Diagnosis } from '../explain/requests.ts';
import type { BuiltinRuntime, Runtime } from '../runtimes/index.ts';
import type { PredictAnswer, Prediction, PredictVerdict } from '../schemas/index.ts';
import { stdoutOf, type Orders, type Program, type Trace } from '../trace/index.ts';
import { refuseOversized } from './limits.ts';
import { RUNTIME_NAMES, type CheckRuntimes, type LiveRun } from './runtimes.ts';

export interface CheckedPrediction {
  verdict: PredictVerdict;
  /** The built-in run of the verdict's order. */
  trace: Trace;
  /** Absent while it is being worked out. Null when it could not be, which changes no verdict. */
  diagnosis?: Diagnosis | null;
  /** Never rejects. Null when there is no live runtime, or it failed. */
  live: Promise<LiveRun | null>;
}

/** Adds `lines` to a list that was cut short, if Node can print them. */
async function including(
  lines: string[],
  orders: Orders,
  program: Program,
  builtin: BuiltinRuntime,
): Promise<{ orders: Orders; decided: boolean }> {
  const searches = outputsToFollow(orders, lines).map((output) => builtin.follow(program, output));
  return withFollowed(orders, await Promise.all(searches));
}

function lists({ orders }: Orders, lines: string[]): boolean {
  const key = outputKey(lines);
  return orders.some(({ stdout }) => outputKey(stdout) === key);
}

/** The verdict alone, with the orders that it rests on. Rejects when no verdict would be sound. */
async function judgePrediction(
  { program, orders: known }: Prediction,
  answer: PredictAnswer,
  builtin: BuiltinRuntime,
): Promise<{ verdict: PredictVerdict; orders: Orders }> {
  refuseOversized(answer);
  const listed = known ?? (await builtin.orders(program));
  const { orders, decided } = await including(answer.lines, listed, program, builtin);
  const verdict = gradePrediction(orders, answer);
  const hiding = verdict.possible ? undefined : stopHiding(orders, answer.lines);
  const stop = hiding ?? verdict.order.stop;
  if (isRuntimeLimit(stop)) throw new Error(stop.message);
  if (!decided && !verdict.possible) {
    throw new Error(
      'Tickwise cannot tell whether Node can print that order: the program has too many races, or its output depends on chance, on the clock, or on how its threads interleave.',
    );
  }
  return { verdict, orders };
}

async function runLive(
  program: Program,
  orders: Orders,
  verdict: PredictVerdict,
  builtin: BuiltinRuntime,
  live: Runtime,
): Promise<LiveRun> {
  const trace = await live.run(program);
  const printed = stdoutOf(trace);
  const name = RUNTIME_NAMES[live.name];
  if (trace.stop || !lists((await including(printed, orders, program, builtin)).orders, printed)) {
    const what = trace.stop ? 'did not finish' : 'printed an order that real Node does not';
    const note = `${name} ${what}, so the built-in run is shown. Your verdict does not depend on it.`;
    return { trace, comparison: null, agrees: false, note };
  }
  const comparison = compareLines(verdict.comparison.predicted, printed);
  if (outputKey(printed) === outputKey(verdict.order.stdout)) {
    return { trace, comparison, agrees: true };
  }
  const note = verdict.possible
    ? `This program has a race. ${name} printed another order this time, and yours is possible too.`
    : `This program has a race. ${name} printed another order than the one nearest to yours.`;
  return { trace, comparison, agrees: true, note };
}

/**
 * The diagnosis runs the program several times more. A caller whose program may be a heavy one can
 * show the verdict meanwhile, from `onVerdict`.
 */
export async function checkPrediction(
  prediction: Prediction,
  answer: PredictAnswer,
  { builtin, live }: CheckRuntimes,
  onVerdict?: (undiagnosed: CheckedPrediction) => void,
): Promise<CheckedPrediction> {
  const { id, program, beliefs: aims } = prediction;
  const { verdict, orders } = await judgePrediction(prediction, answer, builtin);
  const lines = verdict.possible ? verdict.comparison.actual : verdict.comparison.predicted;
  const trace = await builtin.run(program, { schedule: verdict.order.schedule });
  const diagnosing = builtin
    .job('diagnose', { program, prediction: lines, orders }, parseDiagnosis)
    .catch(() => null);
  const checked = {
    verdict,
    trace,
    live: live
      ? runLive(program, orders, verdict, builtin, live).catch(() => null)
      : Promise.resolve(null),
  };
  onVerdict?.(checked);
  const diagnosis = await diagnosing;
  return {
    ...checked,
    diagnosis: diagnosis && {
      ...diagnosis,
      beliefs: ownBeliefFirst(diagnosis.beliefs, id, aims),
    },
  };
}
