import type { LoopEvent, Phase, Queued } from '../trace/index.ts';
import { isPause, type Work } from './slices.ts';

/** One callback's life. Positions are indexes into the events, and Infinity until they happen. */
export interface Task extends Omit<Queued, 'type' | 'task' | 'cause'> {
  id: number;
  thread: number;
  /** The task that was running when this one was queued. */
  parent: Task | undefined;
  queued: number;
  started: number;
  cancelled: number;
  queuedAt: number;
  startedAt: number;
  endedAt: number;
  /** The phase that it ran in. */
  phase: Phase;
  threw: boolean;
  /** Whether any of the learner's code was seen to run in it. */
  ranCode: boolean;
  /** A later beat of an interval. */
  isRepeat: boolean;
  /** A pool trip that only leads to its operation's next one. */
  midway: boolean;
  pool?: PoolTrip;
}

interface PoolTrip {
  running: number;
  done: number;
  runningAt: number;
  doneAt: number;
  slot: number;
  /** The last poll that did not find it done. It is reported late, at the poll that does. */
  missedBy: number;
}

const HANDLERS = new Set(['then', 'catch', 'finally']);
const REPORTS = new Set(['unhandledRejection', 'rejectionHandled', 'uncaughtException']);

/** What the events say about each task, by id, in the order queued. Times count from `origin`. */
export function* collectTasks(events: LoopEvent[], origin = 0): Work<Map<number, Task>> {
  const tasks = new Map<number, Task>();
  const running: (Task | undefined)[] = [];
  const phases: Phase[] = [];
  let [lastPoll, pollBefore] = [0, 0];

  for (const [position, event] of events.entries()) {
    if (isPause(position)) yield;
    const { thread } = event;
    const at = event.at - origin;
    if (event.type === 'queued') {
      const parent = tasks.get(event.cause);
      // Node itself queues an interval's next beat and an operation's next trip.
      const continued = parent?.pool !== undefined || parent?.api === 'setInterval';
      const sequel = continued && !event.site && parent.api === event.api;
      if (sequel && parent.pool) parent.midway = true;
      tasks.set(event.task, {
        id: event.task,
        thread,
        queue: event.queue,
        api: event.api,
        name: event.name,
        site: sequel ? parent.site : event.site,
        delay: event.delay,
        dueAt: event.dueAt === undefined ? undefined : event.dueAt - origin,
        parent,
        queued: position,
        started: Infinity,
        cancelled: Infinity,
        queuedAt: at,
        startedAt: Infinity,
        endedAt: Infinity,
        phase: 'script',
        threw: false,
        ranCode: false,
        isRepeat: sequel && event.queue === 'timer',
        midway: false,
      });
    } else if (event.type === 'phase') {
      phases[thread] = event.phase;
      if (event.phase === 'poll') [lastPoll, pollBefore] = [position, lastPoll];
    } else if (event.type === 'call' || event.type === 'line') {
      const current = running[thread];
      if (!current || current.ranCode) continue;
      current.ranCode = true;
      // Every link of a chain is queued by one statement, so a handler goes by its own line.
      if (HANDLERS.has(current.api) && !current.name) current.site = event.site;
    } else if ('task' in event) {
      const task = tasks.get(event.task);
      if (!task) continue;
      if (event.type === 'start') {
        running[thread] = task;
        task.thread = thread;
        task.started = position;
        task.startedAt = at;
        task.phase = phases[thread] ?? 'script';
      } else if (event.type === 'end') {
        running[thread] = undefined;
        task.endedAt = at;
        task.threw = event.threw;
      } else if (event.type === 'cancelled') {
        task.cancelled = position;
      } else {
        notePool(task, { ...event, at }, position, pollBefore);
      }
    }
  }
  return tasks;
}

function notePool(
  task: Task,
  event: LoopEvent & { type: 'pool' },
  position: number,
  poll: number,
): void {
  const never = Infinity;
  task.pool ??= {
    running: never,
    done: never,
    runningAt: never,
    doneAt: never,
    slot: 0,
    missedBy: 0,
  };
  task.pool.slot = event.slot ?? task.pool.slot;
  if (event.state === 'running') {
    task.pool.running = position;
    task.pool.runningAt = event.at;
  } else if (event.state === 'done') {
    task.pool.done = position;
    task.pool.missedBy = poll;
    task.pool.doneAt = event.at;
  }
}

/** Ticks and microtasks: the callbacks that run between any two of the loop's own. */
export function isDrained(task: Task): boolean {
  return (task.queue === 'tick' || task.queue === 'microtask') && !isReport(task);
}

/** Node telling the process of an error, which it does without queueing anything. */
export function isReport(task: Task): boolean {
  return REPORTS.has(task.api);
}

/** A tick or microtask that one of Node's modules queued for itself. */
export function isInternal(task: Task): boolean {
  return isDrained(task) && (task.api === 'import' || !task.site);
}

/** An internal tick, with none of the learner's code in it. */
export function isHousekeeping(task: Task): boolean {
  return task.queue === 'tick' && isInternal(task) && !task.ranCode;
}

/** A worker's `console.log` travels to the main thread as a message. */
export function isWorkerOutput(task: Task): boolean {
  return task.api === 'Worker' && task.name.startsWith('std');
}

/** Whether the task was in its queue just after the event at `position`. */
export function isWaiting(task: Task, position: number): boolean {
  return task.queued <= position && position < task.started && position < task.cancelled;
}

/** The task and those that led to it, nearest first. */
export function lineage(task: Task): Task[] {
  const line = [];
  for (let link: Task | undefined = task; link; link = link.parent) line.push(link);
  return line;
}

/** The script or loop callback whose drain the task belongs to. */
export function anchorOf(task: Task): Task {
  let anchor = task;
  while (isDrained(anchor) && anchor.parent) anchor = anchor.parent;
  return anchor;
}

/** An ES module's top level runs as a microtask. */
export function runsAsMicrotask(task: Task): boolean {
  return task.queue === 'microtask' || (task.queue === 'script' && task.api === 'import');
}
