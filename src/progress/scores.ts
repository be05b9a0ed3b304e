import type { Attempt } from '../schemas/index.ts';

/** What a learner's attempts at one exercise add up to. */
export interface ExerciseScore {
  /** How many answers were checked. */
  answers: number;
  /** The first answer's score. It is 0 when the solution was viewed before it. */
  firstScore: number;
  firstAt?: number;
  passed: boolean;
  /** When it was first passed. */
  passedAt?: number;
  /** How many hints were opened before the first pass. */
  hints: number;
  /** The solution was viewed before the first pass. Reading it afterwards is not marked. */
  viewedSolution: boolean;
}

export const NO_SCORE: Readonly<ExerciseScore> = {
  answers: 0,
  firstScore: 0,
  passed: false,
  hints: 0,
  viewedSolution: false,
};

function count(score: ExerciseScore, attempt: Attempt): void {
  if (score.answers === 0) {
    score.firstAt = attempt.at;
    score.firstScore = attempt.solutionViewed ? 0 : attempt.score;
  }
  score.answers += 1;
  if (score.passed) return;
  score.hints = Math.max(score.hints, attempt.hints);
  score.viewedSolution ||= attempt.solutionViewed;
  if (attempt.passed) {
    score.passed = true;
    score.passedAt = attempt.at;
  }
}

function oldestFirst(attempts: readonly Attempt[]): Attempt[] {
  return attempts.toSorted((a, b) => a.at - b.at);
}

/** An answer in an exam or a placement test counts only there. */
export function countsForExercise({ context }: Attempt): boolean {
  return !('sitting' in context);
}

/** Scores by exercise id. */
export function exerciseScores(attempts: readonly Attempt[]): Map<string, ExerciseScore> {
  const scores = new Map<string, ExerciseScore>();
  for (const attempt of oldestFirst(attempts)) {
    if (!countsForExercise(attempt)) continue;
    const score = scores.get(attempt.exercise) ?? { ...NO_SCORE };
    scores.set(attempt.exercise, score);
    count(score, attempt);
  }
  return scores;
}

/** What a set of exercises, such as a chapter's, adds up to. */
export interface GroupScore {
  total: number;
  passed: number;
  /** The share that was passed in the end, from 0 to 1. */
  completion: number;
  /** The mean score of first answers, from 0 to 1; an exercise not tried counts as 0. */
  firstAttempt: number;
  hints: number;
  viewedSolutions: number;
}

export function groupScore(
  scores: ReadonlyMap<string, ExerciseScore>,
  exercises: readonly string[],
): GroupScore {
  const own = exercises.map((id) => scores.get(id) ?? NO_SCORE);
  const sum = (value: (score: ExerciseScore) => number | boolean): number =>
    own.reduce((total, score) => total + Number(value(score)), 0);
  const passed = sum((score) => score.passed);
  return {
    total: own.length,
    passed,
    completion: passed / (own.length || 1),
    firstAttempt: sum((score) => score.firstScore) / (own.length || 1),
    hints: sum((score) => score.hints),
    viewedSolutions: sum((score) => score.viewedSolution),
  };
}

/** One go at the exam or the placement test. */
export interface Sitting {
  id: string;
  /** When its last answer was given. */
  at: number;
  questions: number;
  right: number;
  /** The share of its questions that were passed. A nearly right order earns nothing here. */
  score: number;
  finished: boolean;
  /** The first answer to each question. */
  answers: Attempt[];
}

/** Oldest first. */
export function sittings(attempts: readonly Attempt[], kind: 'exam' | 'placement'): Sitting[] {
  const found = new Map<string, { questions: number; answers: Map<string, Attempt> }>();
  for (const attempt of oldestFirst(attempts)) {
    const { context, exercise } = attempt;
    if (context.kind !== kind) continue;
    const sitting = found.get(context.sitting) ?? {
      questions: context.questions,
      answers: new Map<string, Attempt>(),
    };
    found.set(context.sitting, sitting);
    if (!sitting.answers.has(exercise)) sitting.answers.set(exercise, attempt);
  }
  return [...found].map(([id, sitting]) => {
    const answers = [...sitting.answers.values()];
    const questions = Math.max(sitting.questions, answers.length);
    const right = answers.filter((answer) => answer.passed).length;
    const at = answers.at(-1)?.at ?? 0;
    const finished = answers.length === questions;
    return { id, at, questions, right, score: right / questions, finished, answers };
  });
}

/** `passMark` is a percentage. */
export function meetsPassMark(sitting: Sitting, passMark: number): boolean {
  return sitting.right * 100 >= passMark * sitting.questions;
}
