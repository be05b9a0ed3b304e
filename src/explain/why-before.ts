import type { Site } from '../trace/index.ts';
import { directCall } from './direct-call.ts';
import { drainBeforeLoop, whatDecides, whyTakenFirst } from './queue-rules.ts';
import { stepOfStdout, type RecordedRun } from './recorded-run.ts';
import type { Frame, Step } from './steps.ts';
import {
  anchorOf,
  isDrained,
  isInternal,
  isReport,
  isWaiting,
  isWorkerOutput,
  lineage,
  runsAsMicrotask,
  type Task,
} from './tasks.ts';
import { counted } from './counted.ts';
import { capital, isPlumbing, PHASE_OF, quote, TOP_LEVEL } from './wording.ts';

/** A line of stdout, with the callback that printed it. */
export interface Printed {
  text: string;
  step: Step;
  task: Task;
}

export function printedAt(run: RecordedRun, line: number): Printed | undefined {
  const step = run.steps[stepOfStdout(run, line) ?? -1];
  const text = run.trace.lines[run.stdoutLines[line] ?? -1]?.text;
  return step?.task && text !== undefined
    ? { text: quote(text), step, task: step.task }
    : undefined;
}

/** The callback that printed a line. One of Node's own is known by the learner's function in it. */
export function sourceOf({ names }: RecordedRun, { task, step }: Printed): string {
  const [outermost] = framesOf(step);
  const called = isInternal(task) && outermost && outermost.name !== TOP_LEVEL;
  return called ? `${names.function(outermost)} (called in ${names.task(task)})` : names.task(task);
}

function sourcesOf(run: RecordedRun, first: Printed, second: Printed): string {
  const [a, b] = [sourceOf(run, first), sourceOf(run, second)];
  if (a === b) return `Both come from ${a}, but on separate occasions.`;
  return `The first is printed by ${a}, and the second by ${b}.`;
}

/** Why one line precedes another in this run. Backticks mark code. */
export function whyBefore(run: RecordedRun, first: Printed, second: Printed): string {
  return `${first.text} prints before ${second.text}. ${reasonFor(run, first, second)}`;
}

/** Why two lines can print either way round. */
export function whyEitherWay(run: RecordedRun, first: Printed, second: Printed): string {
  const decider = whatDecides(run, first.task, second.task);
  return `${first.text} and ${second.text} can print either way round. ${sourcesOf(run, first, second)} ${decider}`;
}

function reasonFor(run: RecordedRun, first: Printed, second: Printed): string {
  if (first.task === second.task) return withinOneCallback(run, first, second);
  const sources = sourcesOf(run, first, second);
  if (isWorkerOutput(first.task) || isWorkerOutput(second.task)) {
    return `${sources} A worker’s output is passed to the main thread, and appears only when that thread’s loop gets to it.`;
  }
  const resumesModule = second.task.api === 'await' && framesOf(second.step)[0]?.name === TOP_LEVEL;
  if (first.task.queue === 'script' && resumesModule) {
    return `${sources} A top-level \`await\` suspends its module, whose rest runs later as a microtask.`;
  }
  return `${sources} ${betweenCallbacks(run, first.task, second.task)}`;
}

function framesOf(step: Step): Frame[] {
  const frames = [];
  for (let frame = step.stack; frame; frame = frame.caller) frames.unshift(frame);
  return frames;
}

function withinOneCallback(run: RecordedRun, first: Printed, second: Printed): string {
  const { names } = run;
  const both = `Both are printed during ${names.task(first.task)}`;
  const ownCall = ({ step }: Printed, other: Printed): string | undefined => {
    const shared = framesOf(other.step);
    const own = framesOf(step).find((frame, depth) => frame !== shared[depth]);
    return own?.calledAt && directCall(run, own, own.calledAt);
  };
  const [firstCall, secondCall] = [ownCall(first, second), ownCall(second, first)];
  if (firstCall) {
    return `${both}, with no queue between them. ${capital(firstCall)} on the spot, so the first is out before the code after that call runs.`;
  }
  if (secondCall) return `${both}. The first is already out when ${secondCall}.`;
  const [from, to] = [first.step.site, second.step.site];
  const path =
    from && to && !sameLine(from, to) ? `: ${names.line(from)} runs before ${names.line(to)}` : '';
  return `${both}, which nothing can interrupt${path}.`;
}

function sameLine(a: Site, b: Site): boolean {
  return a.file === b.file && a.line === b.line;
}

function betweenCallbacks(run: RecordedRun, first: Task, second: Task): string {
  const { names } = run;
  if (first.queue === 'script') return afterScript(second);
  if (second.queue === 'exit') return 'That event comes only when the loop has nothing left to do.';

  if (second.api === 'uncaughtException') return 'Node deals with an error only once it is thrown.';
  if (isReport(first) && first.api === second.api)
    return 'Node reports them in the order they happened.';
  if (second.api === 'unhandledRejection') {
    return 'Node looks for unhandled rejections only when the tick and microtask queues are empty.';
  }
  if (isReport(first)) return 'Node deals with that before the loop takes another callback.';
  if (second.isRepeat && second.parent === first)
    return 'An interval is set again after each beat.';

  const chain = lineage(second);
  if (chain.includes(first)) {
    return second.parent === first
      ? 'The first queues the second, and a running callback always finishes before a queued one starts.'
      : 'The second can be queued only after the first has run, since it follows from it.';
  }

  // The second may not exist yet: what the first beat is whichever of its causes was waiting.
  const rival = chain.find((link) => isWaiting(link, first.started));
  if (!rival) return notYetThere(run, first, second);
  const race = hopRace(run, first, second);
  if (race) return race;
  const rule = whyTakenFirst(run, first, rival);
  if (rival === second || (rival.midway && second.pool && rival.api === second.api)) return rule;
  const again = names.task(rival) === names.task(anchorOf(first)) ? ' again' : '';
  return `The second is not even queued until ${names.task(rival)} has run${again}. ${rule}`;
}

/** Socket events and messages join no queue of ours: they are first heard of when delivered. */
function notYetThere(run: RecordedRun, first: Task, second: Task): string {
  const source = anchorOf(second);
  const name = run.names.task(source);
  if (!PHASE_OF[source.queue]) return `${capital(name)} begins only after the first has run.`;
  if (isDrained(first) && anchorOf(first).queue === 'script')
    return drainBeforeLoop(run, first, source);
  if (source.queue === 'close' && ['poll', 'check'].includes(first.phase)) {
    return `The loop reports ${name} in its close phase, which comes after poll and check.`;
  }
  const waits = source === second ? '' : `The second has to wait for ${name}. `;
  return `${waits}The loop delivers ${waits ? 'that' : name} in its ${source.phase} phase, and gets to it only after the first has run.`;
}

function afterScript(second: Task): string {
  if (second.api === 'await') {
    return '`await` always suspends its own function, and only that function: the script carries on to its end before any microtask runs.';
  }
  const queuedAtOnce = second.queue === 'microtask' && second.parent?.queue === 'script';
  if (queuedAtOnce && second.api !== 'queueMicrotask') {
    return 'A promise callback waits in the microtask queue even when its promise has already settled, and the script runs to its end before any queue is served.';
  }
  if (second.queue === 'timer') {
    return 'The script runs to its end before any callback starts, however overdue a timer is.';
  }
  return 'The script runs to its end before any callback starts.';
}

/** The microtasks that lead to a task, back to the callback or tick that began them. */
function hopsTo(task: Task): Task[] {
  const chain = lineage(task);
  const start = chain.findIndex((link) => link.queue !== 'microtask');
  return start === -1 ? chain : chain.slice(0, start);
}

/** Two chains that start together take turns, so the one with fewer jobs gets there first. */
function hopRace({ names }: RecordedRun, first: Task, second: Task): string | undefined {
  if (![first, second].every((task) => isDrained(task) && runsAsMicrotask(task))) return undefined;
  const [short, long] = [hopsTo(first), hopsTo(second)];
  const origin = short.at(-1)?.parent;
  if (!origin || origin !== long.at(-1)?.parent || anchorOf(first) !== anchorOf(second)) {
    return undefined;
  }
  if (long.length === 1) return undefined;
  const turns = `Promise chains take turns, one microtask at a time. Counting from ${names.task(origin)},`;
  const hidden = long.filter(isPlumbing).length;
  const unseen = hidden > 0 ? `, ${hidden} of them running none of your code` : '';
  if (short.length === long.length) {
    return `${turns} each takes ${counted(long.length, 'microtask')}, and the first one’s chain was ahead in the queue.`;
  }
  return `${turns} the first takes ${counted(short.length, 'microtask')} and the second takes ${long.length}${unseen}.`;
}
