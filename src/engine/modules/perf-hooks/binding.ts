import { refuse, running, TIME_ORIGIN } from '../../kernel/index.ts';
import { DelayHistogram } from './delay-histogram.ts';
import { Histogram } from './histogram.ts';

const ENTRY_TYPES = ['GC', 'HTTP', 'HTTP2', 'NET', 'DNS', 'QUIC'];

/** Milliseconds after the time origin. The first four are those of a usual start. */
const MILESTONES: Record<string, () => number> = {
  NODE_START: () => 0.1,
  V8_START: () => 2,
  ENVIRONMENT: () => 8,
  BOOTSTRAP_COMPLETE: () => 15,
  LOOP_START: () => running.thread.loopStart ?? -1,
  LOOP_EXIT: () => (running.thread.phase === 'exit' ? running.thread.clock.now : -1),
};

export const timeFunctions = {
  now: () => running.thread.clock.read(),
  getTimeOriginTimestamp: () => TIME_ORIGIN,
  getMilestoneTimestamp: (name: string) => MILESTONES[name]?.(),
};

/** What Node's `perf_hooks` files expect of their C++ side, read from the virtual clock. */
export function performanceBinding(): object {
  const constants: Record<string, unknown> = {};
  for (const name of Object.keys(MILESTONES))
    constants[`NODE_PERFORMANCE_MILESTONE_${name}`] = name;
  for (const [index, type] of ENTRY_TYPES.entries())
    constants[`NODE_PERFORMANCE_ENTRY_TYPE_${type}`] = index;

  return {
    constants,
    milestones: {
      /** In nanoseconds on `process.hrtime`'s scale, with which Node compares it. */
      get LOOP_START(): number {
        const { loopStart, clock } = running.thread;
        if (loopStart === null) return -1;
        return Number(process.hrtime.bigint()) - (clock.now - loopStart) * 1e6;
      },
    },
    // Node counts here the observers of entries that its C++ and its sockets make.
    observerCounts: new Proxy(
      ENTRY_TYPES.map(() => 0),
      {
        set: (_, index) =>
          refuse(`observing ${String(ENTRY_TYPES[Number(index)])} performance entries`),
      },
    ),
    setupObservers: () => undefined,
    loopIdleTime: () => running.thread.clock.idle,
    uvMetricsInfo: () => refuse('performance.nodeTiming.uvMetricsInfo'),
    Histogram,
    createELDHistogram(resolution: number, perIteration?: boolean) {
      if (perIteration) refuse("monitorEventLoopDelay's samplePerIteration option");
      return new DelayHistogram(resolution);
    },
  };
}
