import type { Stop } from './trace.ts';

/** The answers to a run's choice points. With the program, it determines the run. */
export type Schedule = number[];

/** How far the search lets the operating system delay a program. */
export const MAX_JITTER_MS = 40;

/** One output that real Node can print. */
export interface Order {
  stdout: string[];
  exitCode: number;
  /** The least unexplained delay that produces it. */
  jitterMs: number;
  /** Replays it on the built-in runtime. */
  schedule: Schedule;
  stop?: Stop;
}

export interface Orders {
  /** False when a budget cut the search short, so that more orders may exist. */
  complete: boolean;
  /** Likeliest first; never empty. */
  orders: Order[];
}

/** The result of searching for one particular output. */
export interface Followed {
  /** Absent when no schedule that was tried prints it. */
  order?: Order;
  /** With no order: true when the output is impossible, false when the search was cut short. */
  complete: boolean;
}
