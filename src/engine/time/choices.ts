import type { Schedule } from '../../trace/index.ts';
import { meter } from '../kernel/index.ts';
import { currentThread } from '../loop/current.ts';

/** Past this many, a run takes the likeliest option and the search counts as cut short. */
const MAX_CHOICES = 2000;

export interface Option {
  /** How many milliseconds from the usual course of events it is. The cheapest is the default. */
  cost: number;
}

/** Answers a run's choice points from a schedule, and notes the options that it passed over. */
export class Choices {
  /** The rank taken at each point. */
  readonly taken: Schedule = [];
  /** For each point beyond the given schedule, what each option costs over the default. */
  readonly open: { depth: number; costs: number[]; lines: number }[] = [];
  cut = false;
  /** A long stretch of idle iterations was sampled. */
  skipped = false;
  /** The last departure from the default was deep in such a stretch. */
  departedDeep = false;
  /** The program drew a random number, so another seed might print something else. */
  drewRandom = false;
  /** The schedule led to a state that cannot occur. */
  deadEnd = false;
  /** Lines printed so far; lets a search prefer schedules that got further. */
  lines = 0;
  readonly #given: Schedule;

  constructor(given: Schedule) {
    this.#given = given;
  }

  pick<T extends Option>(options: T[]): T {
    if (options.length > 1) options.sort((a, b) => a.cost - b.cost);
    const [likeliest] = options;
    if (!likeliest) return this.giveUp();
    if (options.length === 1) return likeliest;
    const { sampler } = currentThread().loop;
    if (sampler.skipped) return likeliest;
    const depth = this.taken.length;
    if (depth >= MAX_CHOICES) {
      this.cut = true;
      return likeliest;
    }
    const rank = Math.min(this.#given[depth] ?? 0, options.length - 1);
    if (depth >= this.#given.length) {
      const costs = options.map(({ cost }) => cost - likeliest.cost);
      this.open.push({ depth, costs, lines: this.lines });
    }
    if (rank > 0) this.departedDeep = sampler.deep;
    this.taken.push(rank);
    return options[rank] ?? likeliest;
  }

  /** A yes or no. `margin` is how firmly the usual times say `usual`. */
  decide(usual: boolean, margin: number): boolean {
    return this.pick([
      { cost: 0, answer: usual },
      { cost: margin, answer: !usual },
    ]).answer;
  }

  giveUp(): never {
    this.deadEnd = true;
    return meter.halt();
  }
}
