// What crosses the sandbox's wall. Each message is one line of JSON, so that it can only be data.
import type { RunOptions, SearchOptions } from '../../engine/api.ts';
import type { Line, LoopEvent, Program } from '../../trace/index.ts';

export type Call =
  | { type: 'run'; program: Program; options: RunOptions }
  | { type: 'orders'; program: Program; options: SearchOptions }
  | { type: 'follow'; program: Program; stdout: string[]; options: SearchOptions }
  | { type: 'job'; name: string; input: unknown };

/** A script's name is its path in .build/ without `.js`, such as `libraries/fs-24`. */
export type Request = Call | { type: 'script'; name: string; text: string };

/** What ends a call. */
export type Answer =
  | { type: 'result'; value: unknown }
  /** Follows the answer to a call that changed the built-ins beyond repair. No other is begun. */
  | { type: 'tainted' }
  | { type: 'missing'; library: string }
  | { type: 'failure'; message: string };

export type Reply =
  | Answer
  | { type: 'ready' }
  | { type: 'lines'; lines: Line[] }
  | { type: 'events'; events: LoopEvent[] };

export const libraryScript = (name: string): string => `libraries/${name}`;
export const jobScript = (name: string): string => `jobs/${name}`;
