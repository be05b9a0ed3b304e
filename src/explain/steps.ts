import type { LoopEvent, Phase, Site } from '../trace/index.ts';
import type { Task } from './tasks.ts';

/** One call on the stack. Steps share their common frames. */
export interface Frame {
  name: string;
  /** Where the function begins, or resumes. */
  site: Site;
  /** The statement that called it. */
  calledAt: Site | undefined;
  caller: Frame | undefined;
}

/** A moment worth stopping at: just after the event at `position`. */
export interface Step {
  position: number;
  event: LoopEvent;
  /** The thread's time, which a pool event's own may trail. */
  clock: number;
  phase: Phase;
  iteration: number;
  /** The callback that is running, or that this step ends. */
  task: Task | undefined;
  stack: Frame | undefined;
  /** The call that this step leaves. */
  left: Frame | undefined;
  site: Site | undefined;
  /** How many of the trace's lines have been printed. */
  printed: number;
}

type Cursor = Pick<Step, 'clock' | 'phase' | 'iteration' | 'task' | 'stack' | 'site'> & {
  /** Tasks whose run another task has interrupted, as a worker's start-up or `require` can. */
  outer: Task[];
};

/** Walks the events once, keeping those that tell a reader something new. */
export function collectSteps(events: LoopEvent[], tasks: Map<number, Task>): Step[] {
  const steps: Step[] = [];
  const cursors: Cursor[] = [];
  let printed = 0;

  events.forEach((event, position) => {
    const cursor = (cursors[event.thread] ??= {
      clock: 0,
      phase: 'script',
      iteration: 0,
      task: undefined,
      stack: undefined,
      site: undefined,
      outer: [],
    });
    const { task: taskBefore, stack: stackBefore } = cursor;
    advance(cursor, event, tasks);
    if (event.type === 'output') printed = Math.max(printed, event.index + 1);

    const last = steps.at(-1);
    if (last?.event.type === 'start' && last.position === position - 1 && event.type === 'call') {
      // Taking a callback from its queue and calling it are one step.
      Object.assign(last, { stack: cursor.stack, site: cursor.site });
      return;
    }
    if (!isWorthAStep(events, position, tasks)) return;
    steps.push({
      position,
      event,
      clock: cursor.clock,
      phase: cursor.phase,
      iteration: cursor.iteration,
      task: event.type === 'end' ? taskBefore : cursor.task,
      stack: cursor.stack,
      left: event.type === 'return' ? stackBefore : undefined,
      site: cursor.site,
      printed,
    });
  });
  return steps;
}

function advance(cursor: Cursor, event: LoopEvent, tasks: Map<number, Task>): void {
  if (event.type !== 'pool') cursor.clock = event.at + (event.type === 'sleep' ? event.ms : 0);
  switch (event.type) {
    case 'phase':
      cursor.phase = event.phase;
      cursor.iteration = event.iteration;
      break;
    case 'start':
      if (cursor.task) cursor.outer.push(cursor.task);
      cursor.task = tasks.get(event.task);
      cursor.site = cursor.task?.site;
      break;
    case 'end':
      cursor.task = cursor.outer.pop();
      if (!cursor.task) cursor.stack = cursor.site = undefined;
      break;
    case 'call': {
      const { name, site } = event;
      cursor.stack = { name, site, calledAt: cursor.site, caller: cursor.stack };
      cursor.site = site;
      break;
    }
    case 'return':
      // A suspension is shown at its `await`; the next statement moves the mark on.
      if (!event.suspended) cursor.site = cursor.stack?.calledAt;
      cursor.stack = cursor.stack?.caller;
      break;
    case 'line':
      cursor.site = event.site;
      break;
    case 'output':
      cursor.site = event.site ?? cursor.site;
      break;
    default:
  }
}

function isWorthAStep(events: LoopEvent[], position: number, tasks: Map<number, Task>): boolean {
  const event = events[position];
  const next = events[position + 1];
  switch (event?.type) {
    case 'line':
      // What the statement does says more than that it is about to run.
      return !next || !['output', 'queued', 'cancelled', 'call'].includes(next.type);
    case 'return':
      return event.suspended || next?.type !== 'end';
    case 'phase':
      return event.phase !== 'script' && phaseHasWork(events, position);
    case 'queued':
      return event.queue !== 'script' && event.queue !== 'exit';
    case 'pool':
      return event.state !== 'waiting';
    case 'end': {
      const task = tasks.get(event.task);
      return event.threw || task?.queue === 'script' || task?.ranCode === true;
    }
    case 'choice':
      return false;
    default:
      return true;
  }
}

function phaseHasWork(events: LoopEvent[], position: number): boolean {
  const thread = events[position]?.thread;
  for (let later = position + 1; later < events.length; later++) {
    const event = events[later];
    if (event?.thread !== thread) continue;
    if (event?.type === 'start' || event?.type === 'sleep') return true;
    if (event?.type === 'phase') return false;
  }
  return false;
}
