// Everything that an exercise needs only once it is touched, as one download.
export { checkFix, checkPrediction, toAttempt } from '../../check/index.ts';
export { fetchFix } from './fetch-exercise.ts';
export { FixFiles, FixSolutions } from './fix-files.tsx';
export { FixVerdictView } from './fix-verdict.tsx';
export { FixVersions } from './fix-versions.tsx';
export { PredictVerdictView } from './predict-verdict.tsx';
export { RuntimeSwitch } from './runtime-switch.tsx';
export { runtimes, wake } from './runtimes.ts';
