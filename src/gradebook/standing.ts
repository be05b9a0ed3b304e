import {
  exerciseScores,
  groupScore,
  NO_SCORE,
  sittings,
  type ExerciseScore,
  type GroupScore,
} from '../progress/scores.ts';
import type { Attempt } from '../schemas/index.ts';
import type { Count, Graded } from './outline.ts';

/** One learner's figures. Shares run from 0 to 1. */
export interface Standing {
  exercises: Map<string, ExerciseScore>;
  /** In the order of the graded chapters. */
  chapters: GroupScore[];
  /** Over every graded exercise. */
  course: GroupScore;
  /** The best sitting when completion counts, else the first; null when never sat. */
  exam: number | null;
  /** The exercises, and the exam, whose counted answer came after the due date. */
  late: Set<string>;
  examLate: boolean;
}

export function standingOf(attempts: readonly Attempt[], graded: Graded, count: Count): Standing {
  const exercises = exerciseScores(attempts);
  const late = new Set<string>();
  for (const chapter of graded.chapters) {
    for (const id of chapter.exercises) {
      const { passedAt, firstAt } = exercises.get(id) ?? NO_SCORE;
      if (isLate(count === 'completion' ? passedAt : firstAt, chapter.due)) late.add(id);
    }
  }
  const exams = sittings(attempts, 'exam');
  const [exam] = count === 'completion' ? exams.toSorted((a, b) => b.score - a.score) : exams;
  return {
    exercises,
    chapters: graded.chapters.map((chapter) => groupScore(exercises, chapter.exercises)),
    course: groupScore(
      exercises,
      graded.chapters.flatMap((chapter) => chapter.exercises),
    ),
    exam: exam?.score ?? null,
    late,
    examLate: isLate(exam?.at, graded.exam?.due ?? null),
  };
}

function isLate(at: number | undefined, due: number | null): boolean {
  return at !== undefined && due !== null && at > due;
}

export function countedShare(score: GroupScore, count: Count): number {
  return count === 'completion' ? score.completion : score.firstAttempt;
}
