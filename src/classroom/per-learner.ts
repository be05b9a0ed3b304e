import type { Work } from '../explain/slices.ts';
import type { Attempt } from '../schemas/index.ts';
import type { Submission } from './protocol.ts';

/**
 * Works something out from each learner's answers, and again only for those whose work has changed.
 * It can pause after each, since a large class's 100,000 answers are too many for one task.
 */
export function perLearner<Result extends object>(
  derive: (attempts: Attempt[]) => Result,
): (work: ReadonlyMap<string, Submission[]>) => Work<Map<string, Result>> {
  const known = new WeakMap<Submission[], Result>();
  return function* (work) {
    const results = new Map<string, Result>();
    for (const [learner, own] of work) {
      const result = known.get(own) ?? derive(own.map(({ attempt }) => attempt));
      known.set(own, result);
      results.set(learner, result);
      yield;
    }
    return results;
  };
}
