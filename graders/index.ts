export { formatMeasure } from './budget.ts';
export { compareLines } from './comparison.ts';
export { fixProgram, type FixRun } from './fix-program.ts';
export { readReport, visibleTrace } from './fix-report.ts';
export { gradeFix } from './fix.ts';
export { outputKey, splitLines, tidyLines } from './lines.ts';
export { gradePrediction, isGuaranteed } from './prediction.ts';
export { isRuntimeLimit, outputsToFollow, stopHiding, withFollowed } from './unlisted.ts';
