import type { Diagnosis } from '../explain/requests.ts';
import { newId } from '../progress/id.ts';
import type { Answer, Attempt, Verdict } from '../schemas/index.ts';

export type Occasion = Pick<
  Attempt,
  'exercise' | 'puzzle' | 'concepts' | 'context' | 'hints' | 'solutionViewed'
>;

/** The record of a check that has just been made. */
export function toAttempt(
  occasion: Occasion,
  answer: Answer,
  { verdict, diagnosis }: { verdict: Verdict; diagnosis?: Diagnosis | null },
): Attempt {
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
