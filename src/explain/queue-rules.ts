import type { RecordedRun } from './recorded-run.ts';
import {
  anchorOf,
  isDrained,
  isReport,
  isWaiting,
  lineage,
  runsAsMicrotask,
  type Task,
} from './tasks.ts';
import { capital, milliseconds, PHASE_OF } from './wording.ts';

/** Why Node took `first` while `second` was waiting too. */
export function whyTakenFirst(run: RecordedRun, first: Task, second: Task): string {
  const a = run.names.task(first);
  const b = run.names.task(second);
  if (isDrained(first) && isDrained(second)) return withinDrain(first, second, a, b);
  if (isDrained(first)) return drainBeforeLoop(run, first, second);
  if (isDrained(second)) {
    return `An uncaught error cut the drain short, so ${b} was left waiting while the loop moved on.`;
  }
  if (first.queue !== second.queue) return acrossPhases(run, first, second);
  switch (first.queue) {
    case 'timer':
      return betweenTimers(first, second, a, b);
    case 'immediate':
      return `Immediates run in the order they were queued${a === b ? '' : `, and ${a} was queued first`}.`;
    case 'close':
      return 'Handles that are closed in the same turn of the loop report in reverse order.';
    default:
      return betweenCompletions(run, first, second);
  }
}

function withinDrain(first: Task, second: Task, a: string, b: string): string {
  if (first.queue === second.queue) {
    return `The ${first.queue} queue is first in, first out${a === b ? '' : `, and ${a} joined it first`}.`;
  }
  if (first.queue === 'tick') {
    return first.parent?.queue === 'tick'
      ? 'Node empties the whole tick queue, new arrivals included, before it turns to microtasks.'
      : 'When both queues hold work at the start of a drain, Node empties the tick queue before the microtask queue.';
  }
  return second.parent?.queue === 'script' && runsAsMicrotask(second.parent)
    ? 'An ES module’s top level itself runs as a microtask, and Node empties the microtask queue before it looks at ticks.'
    : `${capital(b)} was queued while Node was running microtasks, and Node empties that queue, new arrivals included, before it looks at ticks again.`;
}

export function drainBeforeLoop(run: RecordedRun, first: Task, second: Task): string {
  const anchor = anchorOf(first);
  const rivalWaited = !isDrained(anchor) && !isReport(anchor) && isWaiting(second, anchor.started);
  if (!rivalWaited || anchor.queue === 'script') {
    const phase = PHASE_OF[second.queue] ?? 'next';
    return `Node empties the tick and microtask queues before the loop moves at all, so before its ${phase} phase.`;
  }
  const drain = `The first runs in the drain straight after ${run.names.task(anchor)}, since Node empties the tick and microtask queues after every callback.`;
  return `${drain} ${whyTakenFirst(run, anchor, second)}`;
}

function betweenTimers(first: Task, second: Task, a: string, b: string): string {
  if (first.delay === second.delay) {
    return 'Timers with the same delay run in the order they were set.';
  }
  const [due, rivalDue] = [first.dueAt ?? 0, second.dueAt ?? 0];
  if (due < rivalDue) {
    return `A delay counts from the moment its timer is set: ${a} is due at ${milliseconds(due)}, and ${b} not until ${milliseconds(rivalDue)}.`;
  }
  if (due === rivalDue) return 'The two timers fall due in the same millisecond.';
  return `Both timers were overdue. Node keeps one list for each delay, and runs every due timer of one list before it looks at the next, so ${a} goes ahead of one that was due sooner.`;
}

/** How many trips to the pool the operation behind this callback has made, this one included. */
function tripsOf(task: Task): number {
  return lineage(task).filter((link) => link.pool && link.site?.line === task.site?.line).length;
}

function betweenCompletions({ names }: RecordedRun, first: Task, second: Task): string {
  const [a, b] = [names.operation(first), names.operation(second)];
  if (!first.pool || !second.pool) {
    return `The loop delivers I/O in the order it arrives, and ${a} arrived before ${b}.`;
  }
  if (second.pool.runningAt >= first.pool.doneAt && second.pool.runningAt > second.queuedAt + 1) {
    return `Every pool thread that it could use was busy, so ${b} could not even start until others had finished.`;
  }
  const trips =
    tripsOf(second) > tripsOf(first) ? ` ${capital(b)} makes more trips to the pool.` : '';
  return `Pool jobs run side by side, and their callbacks run in the order they finish: ${a} finishes first.${trips}`;
}

function acrossPhases(run: RecordedRun, first: Task, second: Task): string {
  const { names, events } = run;
  const [a, b] = [names.task(first), names.task(second)];
  const [phase, rivalPhase] = [PHASE_OF[first.queue], PHASE_OF[second.queue]];
  if (!phase || !rivalPhase) return `${capital(b)} has to wait until ${a} has run.`;

  if (
    second.queue === 'timer' &&
    (second.delay ?? 1) > 1 &&
    (second.dueAt ?? 0) > first.startedAt
  ) {
    return `${capital(b)} is not due until ${milliseconds(second.dueAt ?? 0)}, and ${a} is ready before that.`;
  }
  if (second.pool && (second.midway || second.parent?.midway)) {
    return `${capital(names.operation(second))} makes several trips to the pool, and each costs at least one turn of the loop. The ${phase} phase comes before the last trip is back.`;
  }
  const passedOver = events
    .slice(second.queued, first.started)
    .some((event) => event.type === 'phase' && event.phase === rivalPhase);
  if (passedOver) {
    const unready =
      second.queue === 'timer'
        ? `${b} was not yet due`
        : `${names.operation(second)} had not ${second.pool ? 'finished' : 'arrived'}`;
    return `A phase runs only what is ready. When the loop passed through ${rivalPhase}, ${unready}, so the loop went on and reached ${a} in the ${phase} phase.`;
  }

  const origin = second.parent && anchorOf(second.parent);
  const from =
    !origin || origin.phase === 'script' ? 'After the script' : `From the ${origin.phase} phase`;
  const route =
    origin?.phase === rivalPhase
      ? `${capital(b)} was queued during the ${rivalPhase} phase, so it waits for the next one, and the loop reaches the ${phase} phase before that.`
      : `${from}, the loop reaches the ${phase} phase before the ${rivalPhase} phase.`;
  if (first.pool) return `${route} The pool has finished by then.`;
  return first.queue === 'timer' ? `${route} The timer is due by then.` : route;
}

/** What the operating system decides, when two callbacks can run in either order. */
export function whatDecides(run: RecordedRun, first: Task, second: Task): string {
  const anchors = [anchorOf(first), anchorOf(second)];
  const queues = anchors.map((task) => task.queue);
  const io = anchors.find((task) => task.queue === 'poll');
  if (queues.every((queue) => queue === 'timer')) {
    return 'Their timers fall due so close together that a short delay in setting or running one decides it.';
  }
  if (queues.every((queue) => queue === 'poll')) {
    return 'It depends on which operation finishes first, and the operating system decides that.';
  }
  if (io)
    return `It depends on how soon ${run.names.operation(io)} ${io.pool ? 'finishes' : 'arrives'}.`;
  if (queues.includes('timer')) {
    return 'It depends on whether the timer is already due when the loop looks at timers, which is a matter of how fast the machine is.';
  }
  return 'It depends on a race between the callbacks that lead to them.';
}
