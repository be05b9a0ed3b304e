// A regular expression cannot be interrupted once the host runs it, so its work is counted first.
import { meter, running } from '../kernel/index.ts';
import type * as Backtracking from '../modules/regexp/backtracking.ts';
import { apply, define, getPrototypeOf, type AnyFunction } from './primitives.ts';
import { isMeasurable } from './proxies.ts';

const CALL_STEPS = 25;
const STEPS_PER_CHARACTER = 0.5;
const STEPS_PER_CAPTURE = 20;
/** Steps for each counted instruction. */
const RATES = { interpreted: 3.5, nested: 0.6, flat: 0.25 };
const COMPILED_AT_ONCE = 1000;
/** No pattern does much on an input this short. */
const SHORT_INPUT = 10;
/** Work below this bound, in the worst case, is not worth counting. */
const SMALL_WORK = 1e5;
/** Above this, a search that is known to fail is not run again by the host. */
const HEAVY_STEPS = 2e7;
const MAX_PATTERNS = 500;

/** Bounds on a pattern's shape, read from its text. */
interface Pattern {
  /** As in a `Plan`, but never less. */
  nested: boolean;
  loops: number;
  anchored: boolean;
}

const patterns = new Map<string, Pattern>();

function patternOf(regexp: RegExp): Pattern {
  const { source } = regexp;
  let pattern = patterns.get(source);
  if (!pattern) {
    const nested = /\)[*+{]/.test(source);
    const loops = source.split(/[*+{]/).length - 1;
    const anchored = source.startsWith('^') && !source.includes('|');
    if (patterns.size >= MAX_PATTERNS) patterns.clear();
    patterns.set(source, (pattern = { nested, loops, anchored }));
  }
  return pattern;
}

const backtracking = (): typeof Backtracking =>
  running.thread.require('internal/backtracking') as typeof Backtracking;

const createWarm = (): Set<string> => new Set();
let warm: { thread: object; sources: Set<string> } | undefined;

/** V8 interprets a pattern the first time it runs on a short input, and compiles it afterwards. */
function isFirstRun({ source }: RegExp): boolean {
  const { thread } = running;
  if (warm?.thread !== thread) warm = { thread, sources: thread.local(createWarm) };
  const { sources } = warm;
  if (sources.has(source)) return false;
  if (sources.size < MAX_PATTERNS) sources.add(source);
  return true;
}

/**
 * A `futile` search is heavy and fails, so it can be left out. An `open` one is a step of a scan
 * that goes on from `lastIndex`, and is still to be charged for how far it gets.
 */
type Charge = 'paid' | 'futile' | 'open';

function chargeSearch(regexp: RegExp, input: string, from: number, all: boolean): Charge {
  const length = input.length - from;
  const interpreted = isFirstRun(regexp) && input.length < COMPILED_AT_ONCE;
  meter.fuel -= CALL_STEPS;
  if (length <= SHORT_INPUT) return 'paid';

  const pattern = patternOf(regexp);
  const anchored = regexp.sticky || (pattern.anchored && !regexp.multiline);
  const isProne = ({ nested, loops }: Omit<Pattern, 'anchored'>): boolean => {
    const degree = loops + Number(!anchored);
    return nested || (degree > 1 && length ** degree > SMALL_WORK);
  };
  const plan = isProne(pattern) && backtracking().planOf(regexp);
  if (!plan || !isProne(plan)) {
    if (anchored) return 'paid';
    if (regexp.global && !all) return 'open';
    meter.charge(length * STEPS_PER_CHARACTER);
    return 'paid';
  }

  const { steps, matched } = backtracking().countSearch(plan, input, from, regexp.sticky, all);
  const cost = steps * (interpreted ? RATES.interpreted : plan.nested ? RATES.nested : RATES.flat);
  const heavy = cost > HEAVY_STEPS;
  if (heavy && meter.steps + cost > running.limits.steps)
    meter.halt(running.thread.runaway('regexp'));
  meter.charge(cost);
  return heavy && plan.exact && !matched ? 'futile' : 'paid';
}

type Match = string[] | null | undefined;

function chargeMatch(match: Match): Match {
  meter.fuel -= (match?.length ?? 0) * STEPS_PER_CAPTURE;
  return match;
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
    return chargeMatch(this.#search('exec', [input], false) as Match);
  }

  [Symbol.search](input: unknown): unknown {
    return this.#search(Symbol.search, [input], false);
  }

  [Symbol.match](input: unknown): unknown {
    return this.#search(Symbol.match, [input], this.#regexp.global);
  }

  [Symbol.matchAll](input: unknown): unknown {
    const matches = this.#search(Symbol.matchAll, [input], true) as object;
    const { next } = matches as { next: AnyFunction };
    define(matches, 'next', () => {
      const step = apply(next, matches, []) as { value: Match };
      meter.fuel -= CALL_STEPS;
      chargeMatch(step.value);
      return step;
    });
    return matches;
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
    const from = resumes ? regexp.lastIndex : 0;
    const charge = typeof input === 'string' ? chargeSearch(regexp, input, from, all) : 'paid';
    if (charge === 'futile') {
      if (resumes) regexp.lastIndex = 0;
      regexp = new RegExp('(?!)', regexp.flags);
    }
    const result = apply(
      (regexp as unknown as Record<PropertyKey, AnyFunction>)[method] as AnyFunction,
      regexp,
      args,
    );
    if (charge === 'open') {
      // `search` leaves `lastIndex` alone, and a search that fails sets it to 0.
      const end = (resumes && regexp.lastIndex) || (input as string).length;
      meter.charge((end - from) * STEPS_PER_CHARACTER);
    }
    return result;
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
