// Why a predicted line does not print. The run says what happened, and the program's text says
// where the line would have come from.
import { endingOf, exitReason, strandedTasks } from './ending.ts';
import type { RecordedRun } from './recorded-run.ts';
import type { Task } from './tasks.ts';
import { capital } from './wording.ts';

const OPENS_CATCH = /(?<!\.)\bcatch\s*(\([^)]*\))?\s*\{\s*$/;
const AWAITS = /^\s*((const|let|var) .*= )?await\b.*;\s*$/;

const indentOf = (code = ''): number => code.search(/\S|$/);

/** Goes by indentation: a callback's body lies deeper than its first line, an `await`'s rest as deep. */
function encloses({ site, api }: Task, source: string[], line: number): boolean {
  if (!site || site.line > line) return false;
  const least = indentOf(source[site.line - 1]) + (api === 'await' ? 0 : 1);
  return source.slice(site.line, line).every((code) => !code.trim() || indentOf(code) >= least);
}

/** Whether a call on `line` led to the task being queued, as when a helper is handed a message. */
function queuedFrom({ steps }: RecordedRun, task: Task, line: number): boolean {
  const step = steps.find(({ position }) => position === task.queued);
  for (let frame = step?.stack; frame; frame = frame.caller) {
    if (frame.calledAt?.line === line) return true;
  }
  return false;
}

/** The tasks that were called off for good, and not just set again. */
function cancelledTasks({ tasks, steps, names }: RecordedRun): Task[] {
  return steps.flatMap(({ event, site }) =>
    event.type === 'cancelled' && !names.refreshes(site) ? (tasks.get(event.task) ?? []) : [],
  );
}

/** Facts that account for a line's absence. Nothing is said when none stands out. */
export function whyAbsent(run: RecordedRun, guess: string, never: boolean): string | undefined {
  const { program, trace, names } = run;
  const source = (program.files[program.entry] ?? '').split('\n');
  const literals = ["'", '"', '`'].map((mark) => `${mark}${guess.trim()}${mark}`);
  const lineWith = (texts: string[]): number =>
    source.findIndex((code) => texts.some((text) => code.includes(text))) + 1;
  const line = lineWith(literals.map((text) => `(${text})`));
  const passedAt = lineWith(literals);
  const stranded = strandedTasks(run);
  const unrun = [...cancelledTasks(run), ...stranded];
  const owner =
    unrun.findLast((task) => task.site?.file === program.entry && encloses(task, source, line)) ??
    (passedAt > 0 ? unrun.findLast((task) => queuedFrom(run, task, passedAt)) : undefined);
  if (owner && owner.cancelled < Infinity)
    return `${capital(names.task(owner))} is cancelled before it can run.`;
  if (owner || trace.stop) return endingOf(run, owner);

  const above =
    never && /^\s*(console\.)?log\(/.test(source[line - 1] ?? '') ? (source[line - 2] ?? '') : '';
  if (OPENS_CATCH.test(above))
    return `The \`catch\` on line ${line - 1} is never entered. A \`try\` covers the calls that it makes and the promises that it awaits, and not work that it only starts.`;
  const cutShort = trace.exitCode !== 0 || exitReason(run) === 'process.exit';
  const facts = [
    AWAITS.test(above) && `The program never gets past the \`await\` on line ${line - 1}.`,
    (cutShort || (line === 0 && stranded.length > 0)) && endingOf(run),
  ];
  return facts.filter(Boolean).join(' ') || undefined;
}
