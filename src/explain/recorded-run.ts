import type { LoopEvent, Program, Trace } from '../trace/index.ts';
import { atOnce, type Work } from './slices.ts';
import { collectSteps, type Step } from './steps.ts';
import { collectTasks, type Task } from './tasks.ts';
import { Names } from './wording.ts';

/** A trace with its events put in order for reading. */
export interface RecordedRun {
  program: Program;
  trace: Trace;
  events: LoopEvent[];
  /** When the script began. Tasks and steps count from here, and events from Node's start. */
  origin: number;
  tasks: Map<number, Task>;
  steps: Step[];
  names: Names;
  /** For each of the trace's lines, the step that prints it; none past the limit on events. */
  stepOfLine: (number | undefined)[];
  /** For each line of stdout, its index among the trace's lines. */
  stdoutLines: number[];
}

export function readRun(program: Program, trace: Trace): RecordedRun {
  return atOnce(readingRun(program, trace));
}

export function* readingRun(program: Program, trace: Trace): Work<RecordedRun> {
  const events = trace.events ?? [];
  const origin = events[0]?.at ?? 0;
  const tasks = yield* collectTasks(events, origin);
  const steps = yield* collectSteps(events, tasks, origin);
  const stepOfLine: number[] = [];
  steps.forEach(({ event, printed }, index) => {
    if (event.type !== 'output') return;
    for (let line = event.index; line < printed; line++) stepOfLine[line] = index;
  });
  const stdoutLines = trace.lines.flatMap((line, index) => (line.stream === 'stdout' ? index : []));
  const names = new Names(program);
  return { program, trace, events, origin, tasks, steps, names, stepOfLine, stdoutLines };
}

/** The index of the step that prints a line of stdout. */
export function stepOfStdout(run: RecordedRun, line: number): number | undefined {
  return run.stepOfLine[run.stdoutLines[line] ?? -1];
}
