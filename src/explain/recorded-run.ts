import type { LoopEvent, Program, Trace } from '../trace/index.ts';
import { collectSteps, type Step } from './steps.ts';
import { collectTasks, type Task } from './tasks.ts';
import { Names } from './wording.ts';

/** A trace with its events put in order for reading. */
export interface RecordedRun {
  program: Program;
  trace: Trace;
  events: LoopEvent[];
  tasks: Map<number, Task>;
  steps: Step[];
  names: Names;
  /** For each of the trace's lines, the step that prints it; none past the limit on events. */
  stepOfLine: (number | undefined)[];
  /** For each line of stdout, its index among the trace's lines. */
  stdoutLines: number[];
}

export function readRun(program: Program, trace: Trace): RecordedRun {
  const events = trace.events ?? [];
  const tasks = collectTasks(events);
  const steps = collectSteps(events, tasks);
  const stepOfLine: number[] = [];
  steps.forEach(({ event }, index) => {
    if (event.type === 'output') stepOfLine[event.index] = index;
  });
  const stdoutLines = trace.lines.flatMap((line, index) => (line.stream === 'stdout' ? index : []));
  const names = new Names(program.entry);
  return { program, trace, events, tasks, steps, names, stepOfLine, stdoutLines };
}

/** The index of the step that prints a line of stdout. */
export function stepOfStdout(run: RecordedRun, line: number): number | undefined {
  return run.stepOfLine[run.stdoutLines[line] ?? -1];
}
