import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { perLearner } from '../../../classroom/per-learner.ts';
import { inSlices } from '../../../explain/slices.ts';
import type { Attempt } from '../../../schemas/index.ts';
import type { Desk } from './use-class.ts';

/**
 * What `derive` makes of each learner's answers, by learner id. It is undefined at first, and when
 * `inputs` have changed. While new answers are worked through, the last result stands.
 */
export function usePerLearner<Result extends object>(
  { work, complete }: Desk,
  derive: (attempts: Attempt[]) => Result,
  inputs: unknown[],
): ReadonlyMap<string, Result> | undefined {
  const workOut = useMemo(() => perLearner(derive), inputs);
  const [done, setDone] = useState<{ by: unknown; results: Map<string, Result> }>();
  // Before the paint, so that a small class never shows a wait.
  useLayoutEffect(() => {
    if (!complete) return;
    let wanted = true;
    void inSlices(workOut(work)).then((results) => wanted && setDone({ by: workOut, results }));
    return () => (wanted = false);
  }, [workOut, work, complete]);
  return done?.by === workOut ? done.results : undefined;
}
