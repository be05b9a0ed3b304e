import type { Diagnosis } from '../explain/requests.ts';
import { newId } from '../progress/id.ts';
import type { Answer, Attempt, Verdict } from '../schemas/index.ts';

type Occasion = Pick<
  Attempt,
  'exercise' | 'puzzle' | 'concepts' | 'context' | 'hints' | 'solutionViewed'
>;

/** Why a verdict says nothing of its answer: no runtime at hand could run the code. */
export function whyUnjudged(verdict: Verdict): string | undefined {
  if (verdict.kind !== 'fix') return undefined;
  return verdict.failures.find(({ kind }) => kind === 'unsupported')?.message;
}

/** The record of a check that has just been made. Throws rather than count an unjudged answer. */
export function toAttempt(
  occasion: Occasion,
  answer: Answer,
  { verdict, diagnosis }: { verdict: Verdict; diagnosis?: Diagnosis | null },
): Attempt {
  const unjudged = whyUnjudged(verdict);
  if (unjudged) throw new Error(`Your code was not graded. ${unjudged}`);
  const { passed, score } = verdict;
  const belief = diagnosis?.beliefs[0];
  return {
    ...occasion,
    id: newId(),
    at: Date.now(),
    answer,
    passed,
    score,
    ...(belief && { belief }),
  };
}
