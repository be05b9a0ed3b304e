// A large class has 100,000 answers, which are too many for one task of a page.
import type { Attempt } from '../schemas/index.ts';
import type { Submission } from './protocol.ts';

const SLICE_MS = 10;

/** Gives a function that says whether this task has had its share. */
function startSlice(): () => boolean {
  const end = performance.now() + SLICE_MS;
  return () => performance.now() > end;
}

/** Draws everything from a lazy source, and lets the page run in between. */
export async function collectInSlices<Item>(source: Iterable<Item>): Promise<Item[]> {
  const items: Item[] = [];
  let spent = startSlice();
  for (const item of source) {
    items.push(item);
    if (!spent()) continue;
    await new Promise((resolve) => setTimeout(resolve));
    spent = startSlice();
  }
  return items;
}

/**
 * Works something out from each learner's answers, and again only for those whose work has changed.
 * Each call does one slice, and gives nothing until everyone is done.
 */
export function perLearner<Result extends object>(
  derive: (attempts: Attempt[]) => Result,
): (work: ReadonlyMap<string, Submission[]>) => Map<string, Result> | undefined {
  const known = new WeakMap<Submission[], Result>();
  return (work) => {
    const spent = startSlice();
    const results = new Map<string, Result>();
    for (const [learner, own] of work) {
      let result = known.get(own);
      if (!result) {
        result = derive(own.map(({ attempt }) => attempt));
        known.set(own, result);
        if (spent()) return undefined;
      }
      results.set(learner, result);
    }
    return results;
  };
}
