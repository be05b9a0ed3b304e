import type { LoopEvent, Queue } from './events.ts';
import type { Site } from './program.ts';

export type RuntimeName = 'builtin' | 'webcontainer' | 'node';

export interface Line {
  stream: 'stdout' | 'stderr';
  /** Without its line ending. */
  text: string;
  /** The queue whose callback printed it. Only the built-in runtime knows. */
  queue?: Queue;
}

export const STOP_KINDS = [
  'syntax',
  'refused',
  'endless-loop',
  'starvation',
  'output',
  'regexp',
  'memory',
  'never-ends',
  'timeout',
] as const;

/** Why a run ended before the program did. */
export interface Stop {
  kind: (typeof STOP_KINDS)[number];
  /** Whole sentences for the learner, naming the cause. */
  message: string;
  site?: Site;
}

/** The exit code of a run that has a `stop`. */
export const STOPPED_EXIT_CODE = 1;

export interface Trace {
  runtime: RuntimeName;
  lines: Line[];
  exitCode: number;
  /** The longest time the main thread ran one callback and its drain; null when not measured. */
  longestBlockMs: number | null;
  stop?: Stop;
  /** The work that the built-in runtime counted. A step is about a nanosecond of Node. */
  steps?: number;
  /** Present when the built-in runtime was asked to record. */
  events?: LoopEvent[];
  /** The run went on after its events reached their limit. */
  eventsCut?: boolean;
}

export function stdoutOf(trace: Pick<Trace, 'lines'>): string[] {
  return trace.lines.filter((line) => line.stream === 'stdout').map((line) => line.text);
}
