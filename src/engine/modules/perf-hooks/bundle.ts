import type { Bundle, Patch } from '../../library/bundle.ts';
import { performanceBinding, timeFunctions } from './binding.ts';

// The library's own `internal/perf/utils` has only `now`, which is all that events need.
const FULL_TIMES: Patch[] = [['internal/perf/utils', 'internal/perf/times']];

const GLOBALS = `Performance PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver
  PerformanceObserverEntryList PerformanceResourceTiming`.split(/\s+/);

export default {
  node: [
    'perf_hooks',
    'internal/histogram',
    'internal/perf/event_loop_delay',
    'internal/perf/event_loop_utilization',
    'internal/perf/nodetiming',
    'internal/perf/observe',
    'internal/perf/performance',
    'internal/perf/performance_entry',
    'internal/perf/resource_timing',
    'internal/perf/timerify',
    'internal/perf/usertiming',
  ],
  modules: { 'internal/perf/times': () => timeFunctions },
  patches: {
    // Between runs the library empties constant arrays, but only rebinds variables.
    'internal/perf/observe': [
      [/^let (\w+) = \[\];/gm, 'const $1AtStart = []; let $1 = $1AtStart;'],
    ],
    'internal/perf/nodetiming': FULL_TIMES,
    'internal/perf/performance': FULL_TIMES,
  },
  globals: Object.fromEntries(
    GLOBALS.map((name) => [
      name,
      (library) => (library.require('perf_hooks') as Record<string, unknown>)[name],
    ]),
  ),
  bindings: { performance: performanceBinding },
} satisfies Bundle;
