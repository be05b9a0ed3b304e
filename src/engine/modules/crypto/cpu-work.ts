import { meter, running, type Span, type Trip } from '../../kernel/index.ts';

// Costs were measured on a recent processor with hash instructions. The quickest machines take
// about half as long, those without the instructions three times, and a pool thread may have only
// half a core.
const FASTEST = 0.5;
const SLOWEST = 3;
const SHARED_CORE = 2;
const HANDOVER: Span = { min: 0.004, usual: 0.05, max: 1 };
/** Below this, work is counted as steps, so that a loop of small calls still meets the step limit. */
const BRIEF_MS = 0.05;

/** Holds the calling thread for work that Node does in C++. */
export function holdThread(ms: number): void {
  if (ms < BRIEF_MS) meter.charge(ms * 1e6);
  else {
    // It takes real time but no steps, so the run's limits are looked at here.
    meter.refuel();
    running.thread.clock.spend({ min: ms * FASTEST, usual: ms, max: ms * SLOWEST });
  }
}

/** Does the same work on a pool thread, then calls `done` in poll. */
export function onPool(api: string, name: string, ms: number, done: () => void): void {
  const span = {
    min: HANDOVER.min + ms * FASTEST,
    usual: HANDOVER.usual + ms,
    max: HANDOVER.max + ms * SLOWEST * SHARED_CORE,
  };
  function* trips(): Generator<Trip, void, void> {
    yield { name, ms: span };
  }
  running.thread.pool.submit({ api, trips: trips(), done });
}
