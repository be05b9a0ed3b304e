/** The largest answer that is graded, stored or synced. Each is far above what learners write. */
export const LIMITS = {
  codeLength: 100_000,
  predictedLines: 1_000,
  lineLength: 2_000,
} as const;
