import { DEFAULT_NODE } from '../../trace/index.ts';
import { LIMITS, type Limits } from './limits.ts';
import type { Recorder } from './recorder.ts';
import { rulesFor, type Rules } from './rules.ts';
import type { Thread } from './thread.ts';

interface Running {
  /** The thread whose code is running. Only meaningful during a run. */
  thread: Thread;
  rules: Rules;
  limits: Limits;
  /** Null unless events are wanted. */
  recorder: Recorder | null;
}

/**
 * The run in progress. It is ambient so that `Promise` and the Node modules are built once and
 * serve every schedule and thread, which is what makes a schedule cost microseconds.
 */
export const running: Running = {
  thread: undefined as unknown as Thread,
  rules: rulesFor(DEFAULT_NODE),
  limits: LIMITS,
  recorder: null,
};
