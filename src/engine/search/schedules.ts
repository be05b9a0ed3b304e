import type { Schedule } from '../../trace/index.ts';
import { running } from '../kernel/index.ts';
import type { Choices } from '../time/choices.ts';
import { Heap } from './heap.ts';

export const MAX_SCHEDULES = 20_000;
/** In steps, over all schedules: about two seconds. */
const MAX_WORK = 2.5e9;
const MAX_WAITING = 500_000;

const wallClock = performance.now.bind(performance);

export interface Attempt {
  choices: Choices;
  /** What it cost to run, in steps. */
  work: number;
  /** It stopped looking for alternatives part of the way through. */
  cut: boolean;
}

/** A schedule not yet run: another run's choices up to `depth`, and then `rank`. */
interface Branch {
  taken: Schedule;
  depth: number;
  rank: number;
  cost: number;
  lines: number;
}

export interface Walk {
  maxSchedules: number;
  /** Prefer schedules that printed more lines before they branched, rather than likelier ones. */
  furthestFirst: boolean;
  /** Runs one schedule. Returning null ends the walk. */
  attempt(schedule: Schedule): Attempt | null;
}

/** Runs every schedule once, likeliest first. Returns whether none was left out. */
export function walkSchedules(walk: Walk): boolean {
  const waiting = new Heap<Branch>((a, b) =>
    walk.furthestFirst && a.lines !== b.lines ? a.lines > b.lines : a.cost < b.cost,
  );
  const deadline = wallClock() + running.limits.wallMs;
  let complete = true;
  let work = 0;
  let schedule: Schedule = [];
  let cost = 0;
  for (let count = 1; ; count++) {
    const attempt = walk.attempt(schedule);
    if (!attempt) return true;
    const { taken, open } = attempt.choices;
    complete &&= !attempt.cut && waiting.size < MAX_WAITING;
    for (const { depth, costs, lines } of waiting.size < MAX_WAITING ? open : []) {
      for (let rank = 1; rank < costs.length; rank++) {
        waiting.push({ taken, depth, rank, cost: cost + (costs[rank] ?? 0), lines });
      }
    }
    const next = waiting.pop();
    if (!next) return complete;
    work += attempt.work;
    if (count >= walk.maxSchedules || work > MAX_WORK || wallClock() > deadline) return false;
    schedule = [...next.taken.slice(0, next.depth), next.rank];
    ({ cost } = next);
  }
}
