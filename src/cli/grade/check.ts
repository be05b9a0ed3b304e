import { checkFix, checkPrediction, measureFixForReal } from '../../check/index.ts';
import type { ExerciseSource } from '../../course/course.ts';
import { BELIEF_NOTES } from '../../explain/belief-notes.ts';
import type { Diagnosis } from '../../explain/requests.ts';
import type { BuiltinRuntime } from '../../runtimes/index.ts';
import { localNode } from '../../runtimes/node/index.ts';
import type { Answer, Verdict } from '../../schemas/index.ts';
import { stdoutOf, type Orders, type Program, type Trace } from '../../trace/index.ts';

export interface Graded {
  verdict: Verdict;
  trace: Trace;
  diagnosis?: Diagnosis | null;
}

const realNode = localNode({ measureBlocks: false });

/** One real run is no answer key, but whatever it prints is a right answer. */
async function withRealRun(program: Program, builtin: BuiltinRuntime): Promise<Orders> {
  const [{ orders, complete }, trace] = await Promise.all([
    builtin.orders(program),
    realNode.run(program),
  ]);
  const real = { stdout: stdoutOf(trace), exitCode: trace.exitCode, jitterMs: 0, schedule: [] };
  return { complete, orders: trace.stop ? orders : [...orders, real] };
}

export async function gradeAnswer(
  exercise: ExerciseSource,
  answer: Answer,
  runtime: 'builtin' | 'node',
  builtin: BuiltinRuntime,
): Promise<Graded> {
  if (answer.kind === 'predict') {
    const { id, program } = exercise;
    const orders = runtime === 'node' ? await withRealRun(program, builtin) : undefined;
    return checkPrediction({ id, program, orders }, answer, { builtin });
  }
  if (exercise.kind !== 'fix') throw new Error(`${exercise.id} takes predicted lines, not code.`);
  if (runtime === 'node') return measureFixForReal(exercise, answer, realNode);
  return checkFix(exercise, answer, { builtin });
}

/** The verdict's reasons, then the diagnosis of a wrong order. */
export function reasonsOf({ verdict, diagnosis }: Graded): string[] {
  if (verdict.kind === 'fix' || verdict.possible || !diagnosis) return verdict.reasons;
  const note = diagnosis.beliefs[0] && BELIEF_NOTES[diagnosis.beliefs[0]];
  const belief = note
    ? [`Your order fits a common belief: “${note.claim}” ${note.refutation}`]
    : [];
  return [...verdict.reasons, diagnosis.why, ...belief];
}
