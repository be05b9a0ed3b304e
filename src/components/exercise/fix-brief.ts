import type { FixExercise } from '../../schemas/index.ts';

/** A fix as its page carries it. The harness and the solutions are fetched when they are needed. */
export type FixBrief = Omit<FixExercise, 'solutions' | 'explanation' | 'milestones'>;

export function briefOf(fix: FixExercise): FixBrief {
  const { solutions, explanation, milestones, program, before, ...brief } = fix;
  return {
    ...brief,
    program: { ...program, files: {} },
    before: before && { ...before, requests: [] },
  };
}
