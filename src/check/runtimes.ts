import type { BuiltinRuntime, Runtime } from '../runtimes/index.ts';
import type { Comparison } from '../schemas/index.ts';
import type { RuntimeName, Trace } from '../trace/index.ts';

export interface CheckRuntimes {
  builtin: BuiltinRuntime;
  /** WebContainer, when it is up. It shows a real run, and never fails an answer. */
  live?: Runtime;
}

/** The same check, run again on the live runtime. */
export interface LiveRun {
  trace: Trace;
  /** The prediction against this run; null when nothing was predicted or it does not agree. */
  comparison: Comparison | null;
  /** True when this run may stand as the actual trace. Otherwise keep the built-in one. */
  agrees: boolean;
  /** What to tell the learner about a difference. */
  note?: string;
}

/** As they read in the middle of a sentence. */
export const RUNTIME_NAMES: Record<RuntimeName, string> = {
  builtin: 'the built-in runtime',
  webcontainer: 'WebContainer',
  node: 'Node',
};
