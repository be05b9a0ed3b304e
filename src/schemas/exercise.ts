import type { Belief, Orders, Program } from '../trace/index.ts';
import type { Concept } from './concept.ts';
import type { Report } from './report.ts';

/** All that grading a prediction needs. A generated puzzle or playground program is one too. */
export interface Prediction {
  /** An exercise's id, so that a diagnosis can lead with the belief that it is about. */
  id?: string;
  /** Those that a generated puzzle was chosen to catch, for the same purpose. */
  beliefs?: Belief[];
  program: Program;
  /** Worked out by the built-in runtime when absent. */
  orders?: Orders;
}

/** What a fix is measured by. */
export interface Measure {
  /** `block` is the longest block. The harness library also knows `latency` and `pool-wait`. */
  kind: 'block' | 'latency' | 'pool-wait' | 'custom';
  /** As it reads in a sentence: "longest block", "requests in flight". */
  label: string;
  /** `ms`, `bytes`, or empty for a count. */
  unit: string;
  budget: number;
  /** The longest block allowed beside it, in ms, so that blocking cannot stand in for a repair. */
  maxBlock?: number;
  /** Said to a learner who is over budget. */
  advice?: string;
}

/** An incident lab's question: which cause do the starter's figures show? */
interface Lab {
  causes: { id: string; text: string; right: boolean; why: string }[];
}

/** All that running and grading a fix needs. */
export interface Fix {
  /** The harness, its library and the exercise's other files. The answer is added as `file`. */
  program: Program;
  /** `answer.cjs` or `answer.mjs`. */
  file: string;
  starter: string;
  measure: Measure;
  lab?: Lab;
}

export interface ExerciseSummary {
  id: string;
  kind: 'predict' | 'fix';
  title: string;
  /** Its chapter's slug. */
  chapter: string;
  concepts: Concept[];
}

/** Prompts, hints and explanations are Markdown. */
interface Teaching extends ExerciseSummary {
  prompt: string;
  hints: string[];
  explanation: string;
}

export interface PredictExercise extends Teaching, Omit<Prediction, 'id'> {
  kind: 'predict';
  orders: Orders;
  /** The lines to build the answer from, shuffled. Some may never print. */
  choices: string[];
  /** True once races have been taught. */
  asksGuaranteed: boolean;
}

export interface FixExercise extends Teaching, Fix {
  kind: 'fix';
  /** The files of `program` that a learner may want to read, the harness last. */
  shown: string[];
  solutions: { name: string; code: string }[];
  /** The milestones to build the predicted trace from, shuffled. */
  choices: string[];
  /** The starter's report on the built-in runtime, from build time; null if it has to be stopped. */
  before: Report | null;
}

/** An exercise as a page receives it. Plain JSON. */
export type Exercise = PredictExercise | FixExercise;
