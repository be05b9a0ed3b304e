/** The share of the score that each further question takes: "guaranteed?", a trace, a cause. */
const QUESTION_WEIGHT = 0.2;

/** Weighs the main part with the further questions that were answered. Each is from 0 to 1. */
export function combineScores(main: number, questions: (number | null)[]): number {
  const answered = questions.filter((score) => score !== null);
  if (main === 1 && answered.every((score) => score === 1)) return 1;
  const total = answered.reduce(
    (sum, score) => sum + score * QUESTION_WEIGHT,
    main * (1 - answered.length * QUESTION_WEIGHT),
  );
  // Rounding must not turn a near miss into full marks.
  return Math.min(0.99, Math.round(total * 100) / 100);
}
