import type { Schedule } from '../../trace/index.ts';

/** A line of stdout, or a step as `onStep` reported it. Both count from 0. */
export type Start = { line: number } | { step: number };

/** What a timeline is opened on. */
export interface Replay {
  /** The order to replay. The default is the likeliest. */
  schedule?: Schedule | undefined;
  start?: Start | undefined;
}

/** A schedule from its beginning, or from the step that prints `line`. */
export function replayOf(schedule: Schedule, line?: number): Replay {
  return { schedule, start: line === undefined ? { step: 0 } : { line } };
}
