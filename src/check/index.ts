export { toAttempt, type Occasion } from './attempt.ts';
export { checkFix, measureFix, measureFixForReal } from './fix.ts';
export type { CheckedFix, MeasuredFix } from './fix.ts';
export { checkPrediction, judgePrediction, type CheckedPrediction } from './prediction.ts';
export type { CheckRuntimes, LiveRun } from './runtimes.ts';
