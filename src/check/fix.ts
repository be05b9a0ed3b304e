import {
  compareLines,
  fixProgram,
  gradeFix,
  outputKey,
  visibleTrace,
  type FixRun,
} from '../../graders/index.ts';
import { newId } from '../progress/id.ts';
import type { Limits, Runtime } from '../runtimes/index.ts';
import type { Fix, FixAnswer, FixVerdict } from '../schemas/index.ts';
import type { Program, Trace } from '../trace/index.ts';
import { FIX_PATIENCE, refuseOversized } from './limits.ts';
import { RUNTIME_NAMES, type CheckRuntimes, type LiveRun } from './runtimes.ts';

/** Longer than the harness's own deadline, whose message says more than a timeout's. */
const REAL_TIMEOUT_MS = 40_000;
const REAL_MEASUREMENTS = 3;

export interface MeasuredFix {
  verdict: FixVerdict;
  /** Without the harness's report. */
  trace: Trace;
}

export interface CheckedFix extends MeasuredFix {
  /** The answer with its harness, for the time view. */
  program: Program;
  /** Never rejects. Null when there is no live runtime, it failed, or it gave the verdict. */
  live: Promise<LiveRun | null>;
}

/** Runs an answer once and grades it. */
export async function measureFix(
  fix: Fix,
  answer: FixAnswer,
  runtime: Runtime,
  { clock, ...limits }: Limits & Pick<FixRun, 'clock'> = {},
): Promise<MeasuredFix> {
  refuseOversized(answer);
  const seal = newId();
  const trace = await runtime.run(fixProgram(fix, answer.code, { seal, clock }), limits);
  return { verdict: gradeFix(fix, answer, trace, seal), trace: visibleTrace(trace) };
}

/** Whether a busy machine could be all that is wrong. */
function mayBeNoise({ passed, failures, report, measure, comparison }: FixVerdict): boolean {
  if (passed || !report) return false;
  // An answer's own timers keep to the wall clock, so a pause can spoil its results too.
  if (report.noiseMs > 0) return true;
  if (failures.some(({ kind }) => kind !== 'budget')) return false;
  if (failures.length === 0) return comparison !== null && comparison.firstDifference !== null;
  return measure.within || measure.unit === 'ms';
}

const noiseOf = ({ verdict }: MeasuredFix): number => verdict.report?.noiseMs ?? 0;

/**
 * Grades on a real clock. Noise only ever makes an answer look worse, so the best run counts, and
 * of equals the least disturbed.
 */
export async function measureFixForReal(
  fix: Fix,
  answer: FixAnswer,
  runtime: Runtime,
  measurements = REAL_MEASUREMENTS,
): Promise<MeasuredFix> {
  const clock = runtime.name === 'node' ? 'steady' : 'plain';
  const measure = (): Promise<MeasuredFix> =>
    measureFix(fix, answer, runtime, { timeoutMs: REAL_TIMEOUT_MS, clock });
  let best = await measure();
  for (let count = 1; count < measurements && mayBeNoise(best.verdict); count++) {
    const next = await measure();
    const gain = next.verdict.score - best.verdict.score || noiseOf(best) - noiseOf(next);
    if (gain >= 0) best = next;
  }
  return best;
}

async function runLive(
  fix: Fix,
  answer: FixAnswer,
  graded: FixVerdict,
  live: Runtime,
): Promise<LiveRun> {
  const { verdict, trace } = await measureFix(fix, answer, live);
  const agrees =
    verdict.repaired === graded.repaired &&
    outputKey(verdict.milestones) === outputKey(graded.milestones);
  if (agrees) {
    const comparison = answer.lines ? compareLines(answer.lines, verdict.milestones) : null;
    return { trace, comparison, agrees };
  }
  const note = `${RUNTIME_NAMES[live.name]} ran this differently: its timing depends on this device. The verdict comes from the built-in runtime, which measures alike everywhere.`;
  return { trace, comparison: null, agrees, note };
}

export async function checkFix(
  fix: Fix,
  answer: FixAnswer,
  { builtin, live }: CheckRuntimes,
): Promise<CheckedFix> {
  const measured = await measureFix(fix, answer, builtin, FIX_PATIENCE);
  const checked = {
    ...measured,
    program: fixProgram(fix, answer.code),
    live: Promise.resolve(null),
  };
  if (!live) return checked;
  if (measured.trace.stop?.kind === 'refused') {
    return { ...checked, ...(await measureFixForReal(fix, answer, live).catch(() => measured)) };
  }
  // What had to be stopped here would hang there, where a busy process may be beyond killing.
  if (measured.trace.stop) return checked;
  return { ...checked, live: runLive(fix, answer, measured.verdict, live).catch(() => null) };
}
