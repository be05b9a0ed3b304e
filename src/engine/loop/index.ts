// What lazily loaded modules may use of the loop, beyond the kernel. They import this live.
export { join } from '../loader/resolve.ts';
export { emitOnProcess, hasProcessListener } from '../process/events.ts';
export { Sampler } from '../time/sampler.ts';
export { MESSAGE_BATCH, type Arrival, type Window } from './arrivals.ts';
export { currentThread } from './current.ts';
export { NodeThread } from './node-thread.ts';
export type { Operation, PoolJob, Races, Use } from './pool/job.ts';
export { sharing, waited } from './sharing.ts';
export * from './timer-api.ts';
export { advanceWorkers, type Child } from './worker-turns.ts';
