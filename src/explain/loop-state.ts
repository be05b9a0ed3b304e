import { QUEUES, type Queue } from '../trace/index.ts';
import type { RecordedRun } from './recorded-run.ts';
import type { Frame, Step } from './steps.ts';
import { isWaiting, type Task } from './tasks.ts';

/** What is waiting where, at one step, on the thread that the step belongs to. */
export interface LoopState {
  /** Each queue in the order that Node would take it. Timers are by due time. */
  queues: Record<Queue, Task[]>;
  /** The job on each of the pool's threads, which all of a process's threads share. */
  poolThreads: (Task | undefined)[];
  poolWaiting: Task[];
  /** Innermost call first. */
  stack: Frame[];
}

const DEFAULT_POOL_SIZE = 4;

/** One pass over the tasks: under a millisecond at the limit on events, so nothing is cached. */
export function stateAt(run: RecordedRun, step: Step): LoopState {
  const { position } = step;
  const queues = Object.fromEntries(QUEUES.map((queue) => [queue, [] as Task[]]));
  const state: LoopState = {
    queues: queues as LoopState['queues'],
    poolThreads: [],
    poolWaiting: [],
    stack: [],
  };
  let slots = 0;
  let poolWasFull = false;

  for (const task of run.tasks.values()) {
    const { pool } = task;
    if (pool) {
      slots = Math.max(slots, pool.slot + 1);
      poolWasFull ||= pool.runningAt > task.queuedAt + 1 && !task.api.startsWith('dns');
    }
    if (!isWaiting(task, position)) continue;
    if (pool && position < pool.running) state.poolWaiting.push(task);
    else if (pool && position < pool.done) state.poolThreads[pool.slot] = task;
    else if (task.thread === step.event.thread) state.queues[task.queue].push(task);
  }

  // A job that ends while the thread is busy is reported only later, but its time has come.
  for (const [slot, task] of state.poolWaiting.length === 0 ? state.poolThreads.entries() : []) {
    if (!task?.pool || task.pool.doneAt >= step.clock || position <= task.pool.missedBy) continue;
    state.poolThreads[slot] = undefined;
    if (task.thread === step.event.thread) state.queues.poll.push(task);
  }

  // Events name only the threads that were used, which is all of them once a job has had to wait.
  const size = poolWasFull ? slots : Math.max(slots, DEFAULT_POOL_SIZE);
  state.poolThreads = Array.from({ length: size }, (_, slot) => state.poolThreads[slot]);
  state.queues.timer.sort((a, b) => (a.dueAt ?? 0) - (b.dueAt ?? 0));
  state.queues.poll.sort((a, b) => a.started - b.started || 0);
  state.queues.close.reverse();
  for (let frame = step.stack; frame; frame = frame.caller) state.stack.push(frame);
  return state;
}
