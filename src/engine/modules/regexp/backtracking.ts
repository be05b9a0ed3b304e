import { planFor, type Plan } from './plan.ts';
import { StepCount } from './steps.ts';

const MAX_PLANS = 500;

const plans = new Map<string, Plan | undefined>();

export function planOf({ source, flags }: RegExp): Plan | undefined {
  const key = `${flags}/${source}`;
  if (!plans.has(key)) {
    if (plans.size >= MAX_PLANS) plans.clear();
    plans.set(key, planFor(source, flags));
  }
  return plans.get(key);
}

/** Searches as the host would, from `from`, for one match or for all. */
export function countSearch(
  plan: Plan,
  input: string,
  from: number,
  sticky: boolean,
  all: boolean,
): { steps: number; matched: boolean } {
  const count = new StepCount(input);
  let matched = false;
  for (let start = from; start <= input.length;) {
    const end = count.attempt(plan.program, start);
    matched ||= end >= 0;
    if (end >= 0 ? !all : sticky) break;
    start = Math.max(end, start + 1);
  }
  return { steps: count.steps, matched };
}
