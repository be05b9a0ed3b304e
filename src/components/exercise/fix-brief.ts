import type { FixExercise } from '../../schemas/index.ts';

/** A fix as its page carries it. The harness and the solutions are fetched when they are needed. */
export type FixBrief = Omit<FixExercise, 'solutions' | 'explanation'>;

export function briefOf(fix: FixExercise): FixBrief {
  const { solutions, explanation, program, before, ...brief } = fix;
  return {
    ...brief,
    program: { ...program, files: {} },
    before: before && { ...before, requests: [] },
  };
}
