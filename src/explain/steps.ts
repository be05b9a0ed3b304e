import type { LoopEvent, Phase, Site } from '../trace/index.ts';
import { isPause, type Work } from './slices.ts';
import { isWorthAStep } from './step-choice.ts';
import { isHousekeeping, type Task } from './tasks.ts';

/** One call on the stack. Steps share their common frames. */
export interface Frame {
  name: string;
  /** Where the function begins, or resumes. */
  site: Site;
  /** The learner's statement that called it; none when Node did. */
  calledAt: Site | undefined;
  caller: Frame | undefined;
}

/** A moment worth stopping at: just after the event at `position`. */
export interface Step {
  position: number;
  event: LoopEvent;
  /** Milliseconds since the script began. */
  clock: number;
  /** How long the thread worked between this step and its next. */
  busyMs: number;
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

interface Cursor extends Pick<Step, 'clock' | 'phase' | 'iteration' | 'task' | 'stack' | 'site'> {
  /** Tasks that another has begun inside, as an `exit` listener does in `process.exit`. */
  outer: Task[];
  last: Step | undefined;
}

/** Walks the events once, keeping those that tell a reader something new. */
export function* collectSteps(
  events: LoopEvent[],
  tasks: Map<number, Task>,
  origin: number,
): Work<Step[]> {
  const steps: Step[] = [];
  const cursors: Cursor[] = [];
  let printed = 0;

  for (const [position, event] of events.entries()) {
    if (isPause(position)) yield;
    const cursor = (cursors[event.thread] ??= {
      clock: 0,
      phase: 'script',
      iteration: 0,
      task: undefined,
      stack: undefined,
      site: undefined,
      outer: [],
      last: undefined,
    });
    const { task: taskBefore, stack: stackBefore, site: siteBefore, last } = cursor;
    // The pool reports on a clock of its own.
    if (event.type !== 'pool') {
      if (last && event.type !== 'output') last.busyMs = event.at - origin - last.clock;
      cursor.clock = event.at - origin + (event.type === 'sleep' ? event.ms : 0);
    }
    advance(cursor, event, tasks);
    if (event.type === 'output') printed = Math.max(printed, event.index + 1);

    if (last && continues(last, event, cursor)) {
      Object.assign(last, { stack: cursor.stack, site: cursor.site, printed });
    } else if (isWorthAStep({ events, position, tasks, left: stackBefore })) {
      cursor.last = {
        position,
        event,
        clock: cursor.clock,
        busyMs: 0,
        phase: cursor.phase,
        iteration: cursor.iteration,
        task: event.type === 'end' ? taskBefore : cursor.task,
        stack: cursor.stack,
        left: event.type === 'return' ? stackBefore : undefined,
        site: shownSite(event, siteBefore, cursor.site),
        printed,
      };
      steps.push(cursor.last);
    }
  }
  return steps;
}

/** A suspension, and the job that will resume it, are shown at the `await` and not in the caller. */
function shownSite(event: LoopEvent, before?: Site, after?: Site): Site | undefined {
  if (event.type === 'return' && event.suspended) return before;
  return event.type === 'queued' && event.api === 'await' ? (event.site ?? after) : after;
}

/** Whether an event is more of the step before it. */
function continues(last: Step, event: LoopEvent, cursor: Cursor): boolean {
  const before = last.event;
  switch (event.type) {
    case 'call':
      // Taking a callback from its queue and calling it.
      return before.type === 'start' && !last.stack && !cursor.stack?.calledAt;
    case 'start':
      return (
        before.type === 'start' &&
        [last.task, cursor.task].every((task) => task && isHousekeeping(task))
      );
    case 'line':
      return before.type === 'line' && before.site.line === event.site.line;
    case 'output':
      // The lines of a report of Node's own, such as a crash.
      return (
        before.type === 'output' &&
        !before.site &&
        !event.site &&
        last.task === cursor.task &&
        !cursor.task?.site
      );
    default:
      return false;
  }
}

function advance(cursor: Cursor, event: LoopEvent, tasks: Map<number, Task>): void {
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
      const calledAt = cursor.stack && cursor.site;
      cursor.stack = { name, site, calledAt, caller: cursor.stack };
      cursor.site = site;
      break;
    }
    case 'return':
      cursor.site = cursor.stack?.calledAt ?? cursor.site;
      cursor.stack = cursor.stack?.caller;
      break;
    case 'line':
    case 'output':
      cursor.site = event.site;
      break;
    default:
  }
}
