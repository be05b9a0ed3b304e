import { firstAnswers } from '../progress/mastery.ts';
import type { Attempt, Concept } from '../schemas/index.ts';
import type { Difficulty } from './spec.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** The wait before each review of a missed concept. Passing the last takes it off the queue. */
export const INTERVALS_MS = [10 * MINUTE, DAY, 3 * DAY, 7 * DAY, 21 * DAY];

export interface Review {
  concept: Concept;
  /** Milliseconds since the epoch. */
  dueAt: number;
  /** How many reviews have been passed since the last miss. */
  passes: number;
  difficulty: Difficulty;
}

/**
 * The concepts that are waiting for review, soonest first. It is derived from attempts alone, so it
 * is the same on every device that holds them.
 */
export function reviewQueue(attempts: readonly Attempt[]): Review[] {
  const queue = new Map<Concept, Review>();
  const schedule = (concept: Concept, passes: number, from: number): void => {
    const wait = INTERVALS_MS[passes];
    const difficulty = passes < 2 ? 1 : passes < 4 ? 2 : 3;
    if (wait === undefined) queue.delete(concept);
    else queue.set(concept, { concept, dueAt: from + wait, passes, difficulty });
  };

  for (const attempt of firstAnswers(attempts)) {
    const { at, passed, context } = attempt;
    // A miss there means that the chapter is still to be read, so there is nothing to review.
    if (context.kind === 'placement') continue;
    for (const concept of attempt.concepts) {
      const review = queue.get(concept);
      if (!passed) schedule(concept, 0, at);
      // A pass ahead of time shows nothing about remembering, so it moves nothing.
      else if (review && at >= review.dueAt) schedule(concept, review.passes + 1, at);
    }
  }
  return [...queue.values()].sort((a, b) => a.dueAt - b.dueAt);
}
