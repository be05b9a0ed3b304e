import { useMemo } from 'preact/hooks';
import type { Submission } from '../../../classroom/protocol.ts';
import type { Graded } from '../../../gradebook/outline.ts';
import { standingOf, type Standing } from '../../../gradebook/standing.ts';
import type { Desk } from './use-class.ts';

const NONE: Submission[] = [];

/** Each learner's standing, worked out again only for those whose work has changed. */
export function useStandings(
  { work, overview: { count } }: Desk,
  graded: Graded,
): (learner: string) => Standing {
  const known = useMemo(() => new WeakMap<Submission[], Standing>(), [graded, count]);
  return (learner) => {
    const own = work.get(learner) ?? NONE;
    const standing =
      known.get(own) ??
      standingOf(
        own.map(({ attempt }) => attempt),
        graded,
        count,
      );
    known.set(own, standing);
    return standing;
  };
}
