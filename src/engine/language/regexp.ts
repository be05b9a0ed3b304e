// A regular expression cannot be interrupted once the host runs it, so its work is counted first.
import { meter, running } from '../kernel/index.ts';
import { apply, getPrototypeOf, type AnyFunction } from './primitives.ts';
import { isMeasurable } from './proxies.ts';
import { planFor, type Plan } from './regexp-program.ts';
import { StepCount } from './regexp-steps.ts';

const CALL_STEPS = 25;
const STEPS_PER_CHARACTER = 0.5;
const STEPS_PER_INSTRUCTION = 1;
/** No pattern does much on an input this short. */
const SHORT_INPUT = 10;
/** Work below this bound, in the worst case, is not worth counting. */
const SMALL_WORK = 1e5;
/** Above this, a search that is known to fail is not run again by the host. */
const HEAVY_STEPS = 2e7;
const MAX_PLANS = 500;

const plans = new Map<string, Plan | undefined>();

function cachedPlan({ source, flags }: RegExp): Plan | undefined {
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

/** Charges for a search. Returns true if it is heavy and fails, so that it can be left out. */
function chargeSearch(regexp: RegExp, input: string, from: number, all: boolean): boolean {
  const length = input.length - from;
  const plan = length > SHORT_INPUT ? cachedPlan(regexp) : undefined;
  const anchored =
    regexp.sticky ||
    (regexp.source.startsWith('^') && !regexp.multiline && !regexp.source.includes('|'));
  const degree = (plan?.loops ?? 0) + Number(!anchored);
  if (!plan || !(plan.nested || (degree > 1 && length ** degree > SMALL_WORK))) {
    // One step of a scan that goes on from `lastIndex` usually ends long before the input does.
    const scans = !anchored && (all || !regexp.global);
    meter.fuel -= CALL_STEPS;
    if (scans) meter.charge(length * STEPS_PER_CHARACTER);
    return false;
  }
  const { steps, matched } = countSearch(plan, input, from, regexp.sticky, all);
  const cost = CALL_STEPS + steps * STEPS_PER_INSTRUCTION;
  if (cost > HEAVY_STEPS && meter.steps + cost > running.limits.steps)
    meter.halt(running.thread.runaway('regexp'));
  meter.charge(cost);
  return cost > HEAVY_STEPS && plan.exact && !matched;
}

/** Takes a regular expression's place in one call, as its receiver or as a string method's argument. */
class Counted {
  readonly #regexp: RegExp;

  constructor(regexp: RegExp) {
    this.#regexp = regexp;
  }

  get flags(): string {
    return this.#regexp.flags;
  }

  test(input: unknown): unknown {
    return this.#search('test', [input], false);
  }

  exec(input: unknown): unknown {
    return this.#search('exec', [input], false);
  }

  [Symbol.search](input: unknown): unknown {
    return this.#search(Symbol.search, [input], false);
  }

  [Symbol.match](input: unknown): unknown {
    return this.#search(Symbol.match, [input], this.#regexp.global);
  }

  [Symbol.matchAll](input: unknown): unknown {
    return this.#search(Symbol.matchAll, [input], true);
  }

  [Symbol.replace](input: unknown, replacement: unknown): unknown {
    return this.#search(Symbol.replace, [input, replacement], this.#regexp.global);
  }

  [Symbol.split](input: unknown, limit: unknown): unknown {
    return this.#search(Symbol.split, [input, limit], true);
  }

  #search(method: PropertyKey, args: unknown[], all: boolean): unknown {
    let regexp = this.#regexp;
    const [input] = args;
    const resumes = !all && method !== Symbol.search && (regexp.global || regexp.sticky);
    if (
      typeof input === 'string' &&
      chargeSearch(regexp, input, resumes ? regexp.lastIndex : 0, all)
    ) {
      if (resumes) regexp.lastIndex = 0;
      regexp = new RegExp('(?!)', regexp.flags);
    }
    return apply(
      (regexp as unknown as Record<PropertyKey, AnyFunction>)[method] as AnyFunction,
      regexp,
      args,
    );
  }
}

/** Anything but a plain regular expression is returned as it is. */
export function counted(value: unknown): unknown {
  return isMeasurable(value) && getPrototypeOf(value) === RegExp.prototype
    ? new Counted(value as RegExp)
    : value;
}

/** For the argument of `replace` and its kin. A method of the program's own gets the real thing. */
export function countedFor(receiver: unknown, value: unknown): unknown {
  return typeof receiver === 'string' ? counted(value) : value;
}
