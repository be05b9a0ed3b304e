import TinyQueue from 'tinyqueue';
import { running } from '../kernel/index.ts';
import type { Choices } from '../time/choices.ts';
import { FIRST_STALL_SEED, isStallSeed, type Stalls } from '../time/stalls.ts';

export const MAX_SCHEDULES = 20_000;
/** In steps, over all schedules: about two seconds. */
const MAX_WORK = 2.5e9;
const MAX_WAITING = 500_000;
/** A program that draws random numbers is run with this many more seeds. */
const OTHER_SEEDS = FIRST_STALL_SEED - 1;
/** One that reads the clock is run with up to this many stalls, after everything else. */
const STALLS = 96;
const STALL_COST = 1e6;

const wallClock = performance.now.bind(performance);

/** What decides a run. */
export interface Plan {
  /** The option to take at each choice point, counted from the likeliest. Past its end, that one. */
  ranks: number[];
  seed: number;
}

export interface Attempt {
  choices: Choices;
  stalls: Stalls;
  /** What it cost to run, in steps. */
  work: number;
  /** It stopped looking for alternatives part of the way through. */
  cut: boolean;
}

/** A schedule not yet run: another run's choices up to `depth`, and then `rank`. */
interface Branch {
  seed: number;
  taken: number[];
  depth: number;
  rank: number;
  cost: number;
  lines: number;
}

const USUAL: Branch = { seed: 0, taken: [], depth: 0, rank: 0, cost: 0, lines: 0 };

export interface Walk {
  maxSchedules: number;
  /**
   * One output is sought, so schedules that printed more of it go before likelier ones, and the
   * other seeds are searched in full. Otherwise only those that meet new choices are.
   */
  following: boolean;
  /** Runs one schedule. Returning null ends the walk. */
  attempt(plan: Plan): Attempt | null;
}

function* branchesOf({ taken, open }: Choices, { seed, cost }: Branch): Generator<Branch> {
  for (const { depth, costs, lines } of open) {
    for (let rank = 1; rank < costs.length; rank++) {
      yield { seed, taken, depth, rank, cost: cost + (costs[rank] ?? 0), lines };
    }
  }
}

/** A run's shape is the choices that it met, and after how much output. Adds it to `seen`. */
function isNewShape({ open }: Choices, seen: Set<string>): boolean {
  const shape = open.map(({ costs, lines }) => [costs.length, lines]).join();
  if (seen.has(shape)) return false;
  seen.add(shape);
  return true;
}

/** Runs every schedule once, likeliest first. Returns whether none was left out. */
export function walkSchedules(walk: Walk): boolean {
  const waiting = new TinyQueue<Branch>(
    [],
    (a, b) => (walk.following && b.lines - a.lines) || a.cost - b.cost,
  );
  const deadline = wallClock() + running.limits.wallMs;
  let complete = true;
  let seeded = false;
  const stalls = new Set<number>();
  const shapes = new Set<string>();
  let work = 0;
  let count = 0;
  for (let branch: Branch | undefined = USUAL; branch; branch = waiting.pop()) {
    const { seed, taken, depth, rank } = branch;
    const spent = count >= walk.maxSchedules || work > MAX_WORK || wallClock() > deadline;
    if (count++ > 0 && spent) return false;
    const attempt = walk.attempt({ seed, ranks: rank ? [...taken.slice(0, depth), rank] : [] });
    if (!attempt) return true;
    work += attempt.work;
    if (isStallSeed(seed)) continue;
    const hasRoom = waiting.length < MAX_WAITING;
    complete &&= !attempt.cut && hasRoom;
    // Rank 0 is a seed's usual schedule, which decides whether that seed is searched.
    const searched = walk.following || rank > 0 || isNewShape(attempt.choices, shapes);
    if (hasRoom && searched) {
      for (const next of branchesOf(attempt.choices, branch)) waiting.push(next);
    }
    for (const stall of attempt.stalls.seeds) {
      if (stalls.has(stall) || stalls.size === STALLS) continue;
      waiting.push({ ...USUAL, seed: stall, cost: STALL_COST + stalls.add(stall).size });
    }
    if (attempt.choices.drewRandom && !seeded) {
      seeded = true;
      for (let other = 1; other <= OTHER_SEEDS; other++)
        waiting.push({ ...USUAL, seed: other, cost: 1 + other / OTHER_SEEDS });
    }
  }
  return complete;
}
