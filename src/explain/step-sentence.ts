import type { LoopEvent, Phase } from '../trace/index.ts';
import { ending, queueing, starting, pooling } from './callback-sentence.ts';
import { directCall } from './direct-call.ts';
import { endingOf } from './ending.ts';
import type { Landing } from './folding.ts';
import type { RecordedRun } from './recorded-run.ts';
import { SLOW_LINE_MS } from './step-choice.ts';
import type { Step } from './steps.ts';
import { isWaiting } from './tasks.ts';
import { counted } from './counted.ts';
import { capital, list, milliseconds, quote, TOP_LEVEL } from './wording.ts';

type EventOf<Type> = Extract<LoopEvent, { type: Type }>;

/** The engine stops recording the statements of a hot loop, so a count this high may be short. */
const HOT_LOOP_STEPS = 300;
const STATEMENTS = new Set(['line', 'call', 'return']);

/** What just happened, in plain words. Backticks mark code. */
export function describeLanding(run: RecordedRun, landing: Landing): string {
  const step = run.steps[landing.step];
  if (!step) return '';
  if (!landing.repeats) return describeStep(run, step);
  const { length, times, from } = landing.repeats;
  const covered = run.steps.slice(from, landing.step + 1);
  const hot =
    covered.length > HOT_LOOP_STEPS && covered.every(({ event }) => STATEMENTS.has(event.type));
  const round = length === 1 ? 'That step repeats' : `The last ${counted(length, 'step')} repeat`;
  return `${round} ${hot ? 'at least ' : ''}${counted(times, 'more time')}.`;
}

function describeStep(run: RecordedRun, step: Step): string {
  const { thread, type } = step.event;
  const held =
    step.busyMs > SLOW_LINE_MS && step.task && type !== 'end' && type !== 'line'
      ? ` The thread then works for ${milliseconds(step.busyMs)} without a break.`
      : '';
  const sentence = capital(sentenceFor(run, step)) + held;
  return thread === 0 ? sentence : `Worker ${thread}: ${sentence}`;
}

function sentenceFor(run: RecordedRun, step: Step): string {
  const { event } = step;
  const { names } = run;
  switch (event.type) {
    case 'line':
      return step.busyMs > SLOW_LINE_MS
        ? `${names.line(event.site)} runs, and holds the thread for ${milliseconds(step.busyMs)}. No callback can run meanwhile.`
        : `${names.line(event.site)} runs.`;
    case 'call':
      return calling(run, step, event);
    case 'return':
      return returning(run, step, event);
    case 'output':
      return printing(run, step, event);
    case 'phase':
      return entering(run, step, event);
    case 'sleep':
      return `Nothing is ready to run, so the loop sleeps in poll for ${event.ms < 0.1 ? 'a moment' : milliseconds(event.ms)}.`;
    case 'exit':
      return event.thread === 0 ? endingOf(run) : `The worker ends, with code ${event.code}.`;
    default:
  }
  const task = 'task' in event ? run.tasks.get(event.task) : undefined;
  if (!task) return 'Node does some work of its own.';
  switch (event.type) {
    case 'queued':
      return queueing(run, step, task);
    case 'start':
      return starting(run, step, task);
    case 'end':
      return ending(run, step, task);
    case 'pool':
      return pooling(run, step, task, event.state);
    default:
      return `${step.site ? names.line(step.site) : 'Node'} ${names.refreshes(step.site) ? 'restarts' : 'cancels'} ${names.task(task)}.`;
  }
}

function calling(run: RecordedRun, { stack }: Step, event: EventOf<'call'>): string {
  if (!stack?.calledAt) return `Node calls ${run.names.function(event)}.`;
  return `${directCall(run, stack, stack.calledAt)} on the spot, and it goes on the stack.`;
}

function returning({ names }: RecordedRun, { left, site }: Step, event: EventOf<'return'>): string {
  if (!left) return 'The function leaves the stack.';
  const caller = left.calledAt && names.line(left.calledAt);
  if (!event.suspended) {
    return `${names.function(left)} leaves the stack${caller ? `, and ${caller} carries on` : ''}.`;
  }
  const where = site ? ` on ${names.line(site)}` : '';
  if (left.name === TOP_LEVEL) return `The module is suspended at the \`await\`${where}.`;
  const name = left.name ? `\`${left.name}\`` : 'the function';
  return `${name} is suspended${where} and leaves the stack.${caller ? ` Its caller carries on from ${caller}.` : ''}`;
}

function printing(run: RecordedRun, step: Step, event: EventOf<'output'>): string {
  const { lines } = run.trace;
  const own = lines.slice(event.index, step.printed);
  const line = own.find(({ text }) => text.trim()) ?? own[0];
  const text = line?.text.trim() ? quote(line.text) : 'an empty line';
  const more = own.length > 1 ? ` and ${counted(own.length - 1, 'more line')}` : '';
  const who = event.site
    ? run.names.line(event.site)
    : step.task?.site
      ? run.names.task(step.task)
      : 'Node';
  // It is often what makes a timer due, so it is worth a word when one is waiting.
  const cost = event.at - (run.events[step.position - 1]?.at ?? event.at);
  const timerWaits = (): boolean =>
    [...run.tasks.values()].some(
      (task) => task.queue === 'timer' && isWaiting(task, step.position),
    );
  const slow =
    event.index === 0 && cost > 1 && cost < SLOW_LINE_MS && timerWaits()
      ? ` The first write of a process is slow: about ${milliseconds(Math.round(cost))}.`
      : '';
  return `${who} prints ${text}${more}${line?.stream === 'stderr' ? ' to stderr' : ''}.${slow}`;
}

const PHASE_WORK: Partial<Record<Phase, string>> = {
  timers: 'where timers that are due run',
  pending: 'where I/O callbacks that were put off run',
  poll: 'where it collects finished I/O',
  check: 'where immediates run',
  close: 'where closed handles are reported',
};

function entering({ events }: RecordedRun, step: Step, event: EventOf<'phase'>): string {
  const work = PHASE_WORK[event.phase];
  if (!work) return 'The loop has stopped, and Node prepares to exit.';
  const passed = new Set<Phase>();
  let cameFrom: Phase | undefined;
  let idle = true;
  for (let position = step.position - 1; position >= 0 && !cameFrom; position--) {
    const earlier = events[position];
    if (earlier?.thread !== event.thread) continue;
    if (earlier.type === 'end' || earlier.type === 'sleep') idle = false;
    else if (earlier.type === 'phase' && idle) passed.add(earlier.phase);
    else if (earlier.type === 'phase') cameFrom = earlier.phase;
  }
  if (cameFrom === event.phase) {
    return `With nothing ready in its other phases, the loop comes round to the ${event.phase} phase again.`;
  }
  const arrival = `the ${event.phase} phase, ${work}`;
  if (passed.has(event.phase))
    return `After a whole turn with none of your code to run, the loop reaches ${arrival}.`;
  const empty = [...passed].reverse().filter((phase) => PHASE_WORK[phase]);
  if (empty.length === 0) return `The loop moves on to ${arrival}.`;
  return `With nothing ready in ${list(empty, 'disjunction')}, the loop reaches ${arrival}.`;
}
