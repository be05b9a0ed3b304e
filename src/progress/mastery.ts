import type { Attempt, Concept } from '../schemas/index.ts';
import type { Belief } from '../trace/index.ts';

export interface Mastery {
  /** From 0 to 1. */
  level: number;
  /** How many different questions it rests on. */
  questions: number;
}

/** How far one answer moves the level: three right in a row reach `MASTERED`. */
const STEP = 0.45;
export const MASTERED = 0.8;

/**
 * The first answer to each question, oldest first. Only these show what a learner knows, because a
 * wrong Check reveals the output. One given after viewing the solution is left out.
 */
export function firstAnswers(attempts: readonly Attempt[]): Attempt[] {
  const seen = new Set<string>();
  return attempts
    .toSorted((a, b) => a.at - b.at)
    .filter(({ exercise, solutionViewed }) => {
      const first = !seen.has(exercise);
      seen.add(exercise);
      return first && !solutionViewed;
    });
}

/** Mastery by concept id: a moving average, so that recent answers outweigh early mistakes. */
export function masteryByConcept(attempts: readonly Attempt[]): Map<Concept, Mastery> {
  const mastery = new Map<Concept, Mastery>();
  for (const answer of firstAnswers(attempts)) {
    // A nearly right order still holds a wrong idea, so partial credit counts for half.
    const result = answer.passed ? 1 : answer.score / 2;
    for (const concept of answer.concepts) {
      const { level = 0, questions = 0 } = mastery.get(concept) ?? {};
      mastery.set(concept, {
        level: level + (result - level) * STEP,
        questions: questions + 1,
      });
    }
  }
  return mastery;
}

interface RecurringBelief {
  belief: Belief;
  /** How many different questions were answered as if it were true. */
  questions: number;
  lastAt: number;
}

/** The wrong beliefs behind a learner's answers, commonest first. */
export function recurringBeliefs(attempts: readonly Attempt[]): RecurringBelief[] {
  const found = new Map<Belief, { exercises: Set<string>; lastAt: number }>();
  for (const { belief, exercise, at } of attempts) {
    if (belief === undefined) continue;
    const entry = found.get(belief) ?? { exercises: new Set<string>(), lastAt: at };
    entry.exercises.add(exercise);
    entry.lastAt = Math.max(entry.lastAt, at);
    found.set(belief, entry);
  }
  return [...found]
    .map(([belief, { exercises, lastAt }]) => ({ belief, questions: exercises.size, lastAt }))
    .sort((a, b) => b.questions - a.questions || b.lastAt - a.lastAt);
}
