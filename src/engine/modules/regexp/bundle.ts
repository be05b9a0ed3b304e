import type { Bundle } from '../../library/bundle.ts';
import * as backtracking from './backtracking.ts';

/** Loads only for a pattern that looks able to backtrack at length. */
export default { modules: { 'internal/backtracking': () => backtracking } } satisfies Bundle;
