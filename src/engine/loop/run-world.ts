import type { Program } from '../../trace/index.ts';
import { meter, type World } from '../kernel/index.ts';
import type { Choices } from '../time/choices.ts';
import { Stalls } from '../time/stalls.ts';
import type { NodeThread } from './node-thread.ts';
import type { Output } from './output.ts';

/** What a thread needs from the layers above the loop. */
export interface Services {
  require(id: string): unknown;
  inspect(value: unknown): string;
  makeGlobal(): Record<string, unknown>;
  /** Starts a file, by absolute path, or else `source`, as the running thread's entry. */
  runEntry(path: string, source?: string): void;
}

/**
 * Rare branches lie at the ends of the range, so some seeds draw from there. Only their first draws
 * do, or a loop that draws until it gets something else would never end.
 */
const EXTREME = { seeds: 16, draws: 32, width: 1e-3 };

export interface Setting {
  program: Program;
  services: Services;
  choices: Choices;
  output: Output;
  maxJitterMs: number;
  /** Every pool trip to a file is a choice of its own, and no worker is run ahead of its parent. */
  contended: boolean;
  seed: number;
  memos: Map<string, unknown>;
}

/** State that is made on first use, keyed by its maker. */
export class Locals {
  #made: Map<unknown, unknown> | undefined;

  get<T>(create: () => T): T {
    this.#made ??= new Map();
    if (!this.#made.has(create)) this.#made.set(create, create());
    return this.#made.get(create) as T;
  }
}

/** One run of a program: what its threads share. */
export class RunWorld implements World {
  readonly program: Program;
  readonly services: Services;
  readonly choices: Choices;
  readonly output: Output;
  readonly maxJitterMs: number;
  readonly contended: boolean;
  /** 0 in the usual run. */
  readonly seed: number;
  readonly stalls: Stalls;
  readonly env: Record<string, string>;
  readonly threads: NodeThread[] = [];
  /** Callbacks run so far, as a measure of what the run cost. */
  tasks = 0;
  readDisk: World['readDisk'];
  #counter: number;
  #draws = 0;
  readonly #locals = new Locals();
  readonly #memos: Map<string, unknown>;

  constructor(setting: Setting) {
    this.program = setting.program;
    this.services = setting.services;
    this.choices = setting.choices;
    this.output = setting.output;
    this.maxJitterMs = setting.maxJitterMs;
    this.contended = setting.contended;
    this.seed = setting.seed;
    this.stalls = new Stalls(setting.seed);
    this.#memos = setting.memos;
    this.#counter = 0x2545f491 + Math.imul(setting.seed, 0x632be5ab);
    this.env = { ...setting.program.env };
  }

  local<T>(create: () => T): T {
    return this.#locals.get(create);
  }

  memo<T>(key: string, compute: () => T): T {
    if (!this.#memos.has(key)) this.#memos.set(key, meter.excused(compute));
    return this.#memos.get(key) as T;
  }

  /** A counter put through an integer hash. */
  random(): number {
    this.choices.drewRandom = true;
    let bits = (this.#counter = (this.#counter + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  }

  draw(): number {
    const value = this.random();
    if (this.seed === 0 || this.seed > EXTREME.seeds || this.#draws >= EXTREME.draws) return value;
    // The seed's bits say which draws are high, so four draws meet in every combination.
    const high = (this.seed >> (this.#draws++ % 4)) & 1;
    return high * (1 - EXTREME.width) + value * EXTREME.width;
  }
}
