import { DEFAULT_NODE, MAX_JITTER_MS, STOPPED_EXIT_CODE } from '../../trace/index.ts';
import type { Line, Program, Schedule, Trace } from '../../trace/index.ts';
import type { RunOptions, SearchOptions } from '../api.ts';
import {
  BELIEF_LIMITS,
  LIMITS,
  meter,
  Recorder,
  ROOT,
  rulesFor,
  running,
} from '../kernel/index.ts';
import { join } from '../loader/resolve.ts';
import { Sources } from '../loader/sources.ts';
import { NodeThread } from '../loop/node-thread.ts';
import { Output } from '../loop/output.ts';
import { RunWorld, type Services } from '../loop/run-world.ts';
import { withoutNewerBuiltIns } from '../realm/newer-built-ins.ts';
import type { Platform } from '../realm/platform.ts';
import { Choices } from '../time/choices.ts';
import type { Attempt, Plan } from './schedules.ts';

/** `performance.now()` when the entry script begins. */
const START_MS = 25.1;
/** What a schedule and a callback cost us, beyond the program's own steps. */
const WORK_PER_RUN = 50_000;
const WORK_PER_TASK = 2000;
/** V8 optimises a function best while it has one instance, so a run this long is worth compiling for. */
const HEAVY_STEPS = 3e7;

export interface Run extends Attempt {
  trace: Trace;
  jitterMs: number;
  /** Replays it. */
  schedule: Schedule;
}

/** A schedule's first entry holds the seed, and in its lowest bit whether the run is contended. */
export function planOf([first = 0, ...ranks]: Schedule = []): Plan & { contended: boolean } {
  return { ranks, seed: first >> 1, contended: first % 2 === 1 };
}

/** What the schedules of one engine call share. */
export class Session {
  /** Set once a schedule has found contention. */
  contended = false;
  readonly #program: Program;
  readonly #platform: Platform;
  readonly #sources: Sources;
  readonly #services: Services;
  readonly #options: RunOptions & SearchOptions;
  readonly #memos = new Map<string, unknown>();

  constructor(program: Program, platform: Platform, options: RunOptions & SearchOptions) {
    this.#program = program;
    this.#platform = platform;
    this.#options = options;
    this.#sources = new Sources(program, options.record === 'all' ? 'trace' : 'count');
    this.#services = platform.servicesFor(this.#sources);
    const limits = options.belief ? BELIEF_LIMITS : LIMITS;
    running.rules = rulesFor(program.node ?? DEFAULT_NODE, options.belief);
    const steps = Math.min(limits.steps, options.maxSteps ?? Infinity);
    running.limits = { ...limits, steps, wallMs: options.wallMs ?? limits.wallMs };
  }

  run({ ranks, seed }: Plan, onLine?: (line: Line, choices: Choices) => void): Run {
    const choices = new Choices(ranks);
    const output = new Output(onLine && ((line): void => onLine(line, choices)));
    const world = new RunWorld({
      program: this.#program,
      services: this.#services,
      choices,
      output,
      maxJitterMs: this.#options.maxJitterMs ?? MAX_JITTER_MS,
      contended: this.contended,
      seed,
      memos: this.#memos,
    });
    const recorder = (running.recorder = this.#options.record ? new Recorder() : null);
    meter.reset();
    const main = (running.thread = new NodeThread(world, START_MS, world.env));
    this.#platform.library.reset();
    main.clock.start();
    const halted = meter.untilHalted(() => {
      withoutNewerBuiltIns(() => {
        main.begin(join(ROOT, this.#program.entry));
        for (;;) main.turn();
      });
    });
    if (meter.steps > HEAVY_STEPS) this.#sources.forget();
    const { stop, failure } = halted ?? {};
    if (failure) throw failure as Error;
    meter.untilHalted(() => output.close());

    const trace: Trace = {
      runtime: 'builtin',
      lines: output.lines,
      exitCode: stop ? STOPPED_EXIT_CODE : (main.lifetime.endedWith ?? 0) & 0xff,
      longestBlockMs: main.longestBlock,
      steps: meter.steps,
    };
    if (stop) trace.stop = stop;
    if (recorder) Object.assign(trace, { events: recorder.events, eventsCut: recorder.cut });
    let jitterMs = 0;
    let { cut } = choices;
    for (const { clock } of world.threads) {
      jitterMs += clock.moments.jitter;
      cut ||= clock.moments.exhausted;
    }
    const schedule = [seed * 2 + Number(this.contended), ...choices.taken];
    while (schedule.at(-1) === 0) schedule.pop();
    return {
      trace,
      schedule,
      choices,
      stalls: world.stalls,
      cut,
      jitterMs,
      work: meter.steps + WORK_PER_RUN + world.tasks * WORK_PER_TASK,
    };
  }
}
