import type { RecordedRun } from './recorded-run.ts';
import type { Step } from './steps.ts';
import {
  isDrained,
  isHousekeeping,
  isInternal,
  isWaiting,
  runsAsMicrotask,
  type Task,
} from './tasks.ts';
import { isPlumbing, milliseconds, PHASE_OF } from './wording.ts';

// The sentences for a callback's own life: queued, on the pool, started and ended.

function tripOf({ names }: RecordedRun, task: Task): string {
  const named = task.name && !task.api.endsWith(task.name);
  return named ? `the \`${task.name}\` step of ${names.operation(task)}` : names.operation(task);
}

export function pooling(run: RecordedRun, step: Step, task: Task, state: string): string {
  const trip = tripOf(run, task);
  if (state === 'done') {
    return `The pool has finished ${trip}. Its callback runs when poll next collects results.`;
  }
  if (step.position > task.queued + 1) return `A pool thread has come free, and takes ${trip}.`;
  if (task.parent?.midway) {
    return `Poll collects the \`${task.parent.name}\` step of ${run.names.operation(task)}, and sends \`${task.name}\` to the pool. None of your code runs yet.`;
  }
  return `${trip} goes to a pool thread, and this thread carries on.`;
}

export function queueing(run: RecordedRun, step: Step, task: Task): string {
  const { names } = run;
  const where = step.site ? names.line(step.site) : 'Node';
  if (task.pool) return `${tripOf(run, task)} has to wait: no pool thread is free for it.`;
  switch (task.queue) {
    case 'tick':
      if (!task.site) return 'One of Node’s own modules adds a callback to the tick queue.';
      return names.asksForTick(task)
        ? `${where} adds a callback to the tick queue.`
        : `The call on ${where} puts off part of its work, as a tick.`;
    case 'microtask':
      return queueingMicrotask(run, task);
    case 'timer': {
      const due = `due at ${milliseconds(task.dueAt ?? task.queuedAt)}`;
      if (task.isRepeat) return `${names.task(task)} is set again, ${due}.`;
      const delay = task.delay ?? 1;
      const kind = task.api === 'setInterval' ? 'an interval' : 'a timer';
      const least = delay === 1 ? ' No timer is shorter than that.' : '';
      return `${where} sets ${kind} of ${milliseconds(delay)}, ${due}.${least}`;
    }
    case 'immediate':
      return step.phase === 'check'
        ? `${where} queues an immediate. This check phase has already taken its batch, so it waits for the next.`
        : `${where} queues an immediate for the check phase.`;
    default:
      return `${names.task(task)} ${task.queue === 'poll' ? 'is on its way, and will be collected in' : 'now waits for'} the ${PHASE_OF[task.queue] ?? 'next'} phase.`;
  }
}

function queueingMicrotask({ names }: RecordedRun, task: Task): string {
  const joins = `${names.task(task)} joins the microtask queue`;
  if (task.api === 'adopt') {
    return 'A promise is resolved with another promise, whose result it cannot take at once. A job to subscribe to that one joins the microtask queue.';
  }
  if (isPlumbing(task) || isInternal(task) || task.api === 'queueMicrotask') return `${joins}.`;
  return `${task.api === 'await' ? 'What was awaited has settled' : 'Its promise has settled'}, so ${joins}.`;
}

function anyWaiting(run: RecordedRun, step: Step, queue: Task['queue']): boolean {
  for (const task of run.tasks.values()) {
    if (task.queued > step.position) break;
    const here = task.queue === queue && task.thread === step.event.thread;
    if (here && isWaiting(task, step.position)) return true;
  }
  return false;
}

const REPORTS: Record<string, string> = {
  unhandledRejection:
    'The tick and microtask queues are empty, and a rejected promise has no handler, so Node reports it.',
  rejectionHandled:
    'Node reports that a rejection, already reported as unhandled, now has a handler.',
  uncaughtException: 'Node deals with the uncaught error at once, before anything that is queued.',
};

export function starting(run: RecordedRun, step: Step, task: Task): string {
  const name = run.names.task(task);
  if (Object.hasOwn(REPORTS, task.api)) return REPORTS[task.api] ?? '';
  switch (task.queue) {
    case 'script':
      return runsAsMicrotask(task)
        ? `Node starts ${name}. An ES module’s top level runs as a microtask.`
        : `Node starts ${name}. No callback can run until it ends.`;
    case 'tick':
      if (isHousekeeping(task))
        return 'Node runs ticks that its own modules queued. None of your code is in them.';
      return `${name} is first in the tick queue, so it runs.`;
    case 'microtask': {
      if (isPlumbing(task) && !task.ranCode) {
        return `Node runs ${name}. None of your code is in it, but it takes a turn in the microtask queue.`;
      }
      const ticks = anyWaiting(run, step, 'tick') ? ' Ticks wait until this queue is empty.' : '';
      return `${name} is first in the microtask queue, so it runs.${ticks}`;
    }
    case 'timer': {
      const late = task.startedAt - (task.dueAt ?? task.startedAt);
      return `${name} is due, so it runs${late >= 2 ? `, ${milliseconds(late)} late` : ''}.`;
    }
    case 'exit':
      return `Node emits ${name}.`;
    default:
      if (task.queue === 'immediate' || (task.pool && task.ranCode)) return `Node runs ${name}.`;
      return `The ${task.phase} phase delivers ${task.pool ? `the result of ${run.names.operation(task)}` : name}${task.ranCode ? ' to your code' : ''}.`;
  }
}

export function ending(run: RecordedRun, step: Step, task: Task): string {
  const name = run.names.task(task);
  if (task.threw) return `${name} throws, and no \`try\` on the stack catches the error.`;
  const before = run.events[step.position - 1];
  const suspended = before?.type === 'return' && before.suspended;
  const subject =
    task.queue === 'script' ? name : task.queue === 'exit' ? 'the listener' : 'the callback';
  const done = suspended
    ? 'The stack is empty.'
    : `${subject} has finished, and the stack is empty.`;
  if (task.api === 'exit') return done;

  const ticks = anyWaiting(run, step, 'tick');
  const microtasks = anyWaiting(run, step, 'microtask');
  if (!ticks && !microtasks)
    return isDrained(task) ? `${done} No ticks or microtasks remain.` : done;
  const next = microtasks && (!ticks || runsAsMicrotask(task)) ? 'microtask' : 'tick';
  if (isDrained(task) && task.queue !== next) {
    return `${done} No ${task.queue}s remain, so Node turns to the ${next} queue.`;
  }
  return `${done} Before anything else, Node empties the ${next} queue.`;
}
