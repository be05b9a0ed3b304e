import { useEffect, useMemo, useState } from 'preact/hooks';
import { perLearner } from '../../../classroom/slices.ts';
import type { Attempt } from '../../../schemas/index.ts';
import type { Desk } from './use-class.ts';

/**
 * What `derive` makes of each learner's answers, by learner id; undefined while a large class is
 * first worked through. `inputs` are what else it depends on.
 */
export function usePerLearner<Result extends object>(
  { work, complete }: Desk,
  derive: (attempts: Attempt[]) => Result,
  inputs: unknown[],
): ReadonlyMap<string, Result> | undefined {
  const [slices, setSlices] = useState(0);
  const job = useMemo<{ slice: ReturnType<typeof perLearner<Result>>; last?: Map<string, Result> }>(
    () => ({ slice: perLearner(derive) }),
    inputs,
  );
  const results = useMemo(() => job.slice(work), [job, work, slices]);
  useEffect(() => {
    const timer = results ? undefined : setTimeout(() => setSlices(slices + 1));
    return () => clearTimeout(timer);
  }, [results, slices]);
  if (results && complete) job.last = results;
  return job.last;
}
