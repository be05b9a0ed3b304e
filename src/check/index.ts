export { toAttempt, whyUnjudged } from './attempt.ts';
export { checkFix, measureFix, measureFixForReal, type CheckedFix } from './fix.ts';
export { checkPrediction, type CheckedPrediction } from './prediction.ts';
export type { LiveRun } from './runtimes.ts';
