import type { Belief, Orders, Program, Schedule } from '../trace/index.ts';

export interface DiagnoseRequest {
  program: Program;
  prediction: string[];
  /** The program's orders, when they are already known. Saves the search. */
  orders?: Orders;
}

export interface Diagnosis {
  /** Whether real Node can print the prediction. */
  possible: boolean;
  /** Plain sentences on the first wrong line, or on why the prediction holds. Backticks mark code. */
  why: string;
  /** The beliefs whose models print the prediction, simplest first. Empty when it is possible. */
  beliefs: Belief[];
  /** Replays the run that `why` describes. */
  schedule: Schedule;
  /** That run's output. */
  stdout: string[];
  /** The index in `stdout` at which the prediction first goes wrong. Absent when it is possible. */
  firstWrong?: number;
}

export interface PrecedenceRequest {
  program: Program;
  schedule: Schedule;
  /** Two indexes into the stdout of that schedule, in either order. */
  lines: [number, number];
  orders?: Orders;
}

export interface Precedence {
  /** False when some possible order prints the two the other way round. */
  fixed: boolean;
  why: string;
  /** Replays an order in which they swap. */
  swappedBy?: Schedule;
}

export interface TellingRequest {
  candidates: Program[];
  /** If there are any, one of them must print something that Node cannot. */
  beliefs: Belief[];
  /** Whether it must have several orders, or exactly one. */
  race: boolean;
}

export interface Telling {
  /** Which candidate was chosen. */
  index: number;
  orders: Orders;
  /** What each belief that it catches would predict. */
  wrongAnswers: { belief: Belief; stdout: string[] }[];
}
