import type { ExitReason } from '../trace/index.ts';
import type { RecordedRun } from './recorded-run.ts';
import { lineage, type Task } from './tasks.ts';
import { counted } from './counted.ts';
import { capital } from './wording.ts';

/** The main thread's callbacks that were still waiting when the run ended. */
export function strandedTasks(run: RecordedRun): Task[] {
  if (run.trace.eventsCut) return [];
  return [...run.tasks.values()].filter(
    (task) => task.thread === 0 && task.started === Infinity && task.cancelled === Infinity,
  );
}

/** How the run ended, and what it left undone, beginning with `ofInterest` if that is among it. */
export function endingOf(run: RecordedRun, ofInterest?: Task): string {
  if (run.trace.stop) return run.trace.stop.message;
  const [first, ...others] = strandedTasks(run).sort(
    (a, b) => Number(b === ofInterest) - Number(a === ofInterest),
  );
  if (!first) return causeOfExit(run);
  const name = capital(run.names.task(first));
  const undone =
    others.length === 0
      ? `${name} ${isUnreferenced(run, first) ? 'is unreferenced, and ' : ''}never runs.`
      : `${name} and ${counted(others.length, 'other callback')} never run.`;
  return `${causeOfExit(run)} ${undone}`;
}

export function exitReason({ events }: RecordedRun): ExitReason | undefined {
  const exit = events.findLast((event) => event.type === 'exit' && event.thread === 0);
  return exit?.type === 'exit' ? exit.reason : undefined;
}

/** A timer that was set in time, and still let the loop finish. */
function isUnreferenced(run: RecordedRun, task: Task): boolean {
  const tooLate = lineage(task).some(({ api }) => api === 'exit');
  return task.queue === 'timer' && !tooLate && exitReason(run) === 'done';
}

function causeOfExit(run: RecordedRun): string {
  const { tasks, trace, names } = run;
  const code = `code ${trace.exitCode}`;
  switch (exitReason(run)) {
    case 'done':
      return `Nothing is left to keep the loop alive, so the process exits with ${code}.`;
    case 'process.exit':
      return `\`process.exit\` ends the process at once, with ${code}.`;
    case 'uncaught': {
      const thrower = [...tasks.values()].findLast((task) => task.threw);
      const source = thrower ? ` in ${names.task(thrower)}` : '';
      return `An uncaught error${source} crashes the process, with ${code}.`;
    }
    case 'unhandled-rejection':
      return `A rejected promise still has no handler when the tick and microtask queues are empty, so the process crashes with ${code}.`;
    case 'unsettled-await':
      return `The top-level \`await\` can never finish, since nothing is left to settle its promise. The process exits with ${code}.`;
    default:
      return `The process exits with ${code}.`;
  }
}
