import type { Patch } from '../../library/bundle.ts';

/** Observing `net` or `http` entries is refused, so their files need not load `perf_hooks`. */
export const UNOBSERVED: Patch = [
  /require\('internal\/perf\/observe'\)/,
  '({ hasObserver: () => false })',
];
