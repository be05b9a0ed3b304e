import type { LoopEvent } from '../trace/index.ts';
import type { Frame } from './steps.ts';
import { isDrained, isHousekeeping, isReport, type Task } from './tasks.ts';

interface Moment {
  events: LoopEvent[];
  position: number;
  tasks: Map<number, Task>;
  /** The innermost call just before the event. */
  left: Frame | undefined;
}

/** Longer than the first write to stdout takes, which is not the learner's doing. */
export const SLOW_LINE_MS = 12;

const SAYS_MORE_THAN_ITS_LINE = new Set(['output', 'queued', 'cancelled', 'call']);

/** Whether an event tells a reader something that its neighbours do not. */
export function isWorthAStep({ events, position, tasks, left }: Moment): boolean {
  const event = events[position];
  const next = events[position + 1];
  const task = event && 'task' in event ? tasks.get(event.task) : undefined;
  const nextTask = next && 'task' in next ? tasks.get(next.task) : undefined;
  switch (event?.type) {
    case 'line':
      return !next || !SAYS_MORE_THAN_ITS_LINE.has(next.type) || next.at - event.at > SLOW_LINE_MS;
    case 'return':
      return event.suspended || left?.calledAt !== undefined;
    case 'phase':
      return event.phase !== 'script' && phaseHasWork(events, position, tasks);
    case 'queued':
      if (task && isHousekeeping(task)) return false;
      // One that starts at once never waited, and a pool job's step is its start on a thread.
      if (task?.started === position + 1 && !isDrained(task)) return false;
      return task?.pool?.running !== position + 1;
    case 'pool':
      if (event.state === 'done') return !task?.midway && task?.started !== position + 1;
      return event.state === 'running';
    case 'start':
      return !task?.midway;
    case 'end':
      if (!task || event.threw || task.queue === 'script') return true;
      if (isDrained(task) && next?.type === 'start' && nextTask?.queue === task.queue) return false;
      return task.ranCode && !isReport(task);
    case 'choice':
      return false;
    default:
      return true;
  }
}

function phaseHasWork(events: LoopEvent[], position: number, tasks: Map<number, Task>): boolean {
  const thread = events[position]?.thread;
  for (let later = position + 1; later < events.length; later++) {
    const event = events[later];
    if (!event || event.thread !== thread) continue;
    if (event.type === 'phase') return false;
    if (event.type === 'sleep') return true;
    if (event.type === 'start' && !tasks.get(event.task)?.midway) return true;
  }
  return false;
}
