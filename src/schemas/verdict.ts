import type { Order, RuntimeName, Site } from '../trace/index.ts';
import type { Measure } from './exercise.ts';
import type { Failure } from './failure.ts';
import type { Report } from './report.ts';

/** One row of the side-by-side view, as indexes. A row with both is a pair of matching lines. */
export interface Row {
  predicted: number | null;
  actual: number | null;
}

export interface Comparison {
  /** Both are without blank lines and trailing spaces. */
  predicted: string[];
  actual: string[];
  rows: Row[];
  /** The first index at which the two differ; null when they are equal. */
  firstDifference: number | null;
  /** From 0 to 1, by longest common subsequence. */
  similarity: number;
}

interface Graded {
  passed: boolean;
  /** From 0 to 1; 1 exactly when passed. */
  score: number;
  /** Plain-text sentences for the learner, the most useful first. Empty when passed. */
  reasons: string[];
}

export interface PredictVerdict extends Graded {
  kind: 'predict';
  /** The lines are an order that Node can print. */
  possible: boolean;
  /** The order that was predicted, or else the nearest. Its schedule replays it. */
  order: Order;
  comparison: Comparison;
  /** Whether Node can print only one order; null when the search could not tell. */
  guaranteed: boolean | null;
  /** Null when that question was not answered, or has no known answer. */
  guaranteedRight: boolean | null;
}

export interface FixVerdict extends Graded {
  kind: 'fix';
  /** Right results within budget. A wrong prediction or cause leaves this, and its credit. */
  repaired: boolean;
  failures: { kind: Failure; message: string; site?: Site }[];
  /** The runtime that measured it. */
  runtime: RuntimeName;
  /** Null when the run ended before its results were checked. */
  resultsRight: boolean | null;
  measure: Measure & { value: number | null; within: boolean };
  /** The milestones that the run reached, in order. */
  milestones: string[];
  /** Against the predicted milestones; null when none were given. */
  comparison: Comparison | null;
  /** Null outside a lab, or when no cause was named. */
  causeRight: boolean | null;
  report: Report | null;
}

export type Verdict = PredictVerdict | FixVerdict;
