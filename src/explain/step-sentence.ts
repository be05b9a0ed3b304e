import { PHASES, type LoopEvent, type Phase } from '../trace/index.ts';
import { endingOf } from './ending.ts';
import type { Landing } from './folding.ts';
import type { RecordedRun } from './recorded-run.ts';
import type { Step } from './steps.ts';
import { isDrained, isWaiting, runsAsMicrotask, type Task } from './tasks.ts';
import { capital, count, isPlumbing, list, milliseconds, PHASE_OF, quote } from './wording.ts';

type EventOf<Type> = Extract<LoopEvent, { type: Type }>;

/** What just happened, in plain words. Backticks mark code. */
export function describeLanding(run: RecordedRun, landing: Landing): string {
  if (landing.repeats) {
    const { length, times } = landing.repeats;
    const round = length === 1 ? 'That step repeats' : `The last ${count(length, 'step')} repeat`;
    return `${round} ${count(times, 'more time')}.`;
  }
  const step = run.steps[landing.step];
  return step ? describeStep(run, step) : '';
}

export function describeStep(run: RecordedRun, step: Step): string {
  const sentence = capital(sentenceFor(run, step));
  const { thread } = step.event;
  return thread === 0 ? sentence : `Worker ${String(thread)}: ${sentence}`;
}

function sentenceFor(run: RecordedRun, step: Step): string {
  const { event } = step;
  const task = 'task' in event ? run.tasks.get(event.task) : undefined;
  switch (event.type) {
    case 'line':
      return `${run.names.line(event.site)} runs.`;
    case 'call':
      return calling(run, step, event);
    case 'return':
      return returning(run, step, event);
    case 'output':
      return printing(run, step, event);
    case 'phase':
      return entering(run, step, event);
    case 'sleep':
      return `Nothing is ready to run, so the loop sleeps in poll for ${milliseconds(event.ms)}.`;
    case 'exit':
      return endingOf(run);
    default:
  }
  if (!task) return 'Node does some work of its own.';
  switch (event.type) {
    case 'queued':
      return queueing(run, step, task);
    case 'start':
      return starting(run, step, task);
    case 'end':
      return ending(run, step, task);
    case 'pool':
      return event.state === 'running'
        ? `A pool thread takes ${trip(run, task)}, leaving the main thread free.`
        : `The pool has finished ${trip(run, task)}. The result waits for the poll phase.`;
    default:
      return `${run.names.task(task)} is cancelled${step.site ? ` by ${run.names.line(step.site)}` : ''}.`;
  }
}

function functionName(name: string | undefined): string {
  return name ? `\`${name}\`` : 'the function';
}

function calling({ names }: RecordedRun, { stack }: Step, event: EventOf<'call'>): string {
  const callee = event.name ? `\`${event.name}\`` : `the function on ${names.line(event.site)}`;
  if (!stack?.calledAt) return `Node calls ${callee}.`;
  return `${callee} is called on the spot from ${names.line(stack.calledAt)}, and goes on the stack.`;
}

function returning({ names }: RecordedRun, step: Step, event: EventOf<'return'>): string {
  const name = functionName(step.left?.name);
  const caller = step.left?.calledAt;
  if (!event.suspended) {
    return `${name} is done and leaves the stack${caller ? `, back to ${names.line(caller)}` : ''}.`;
  }
  const where = step.site ? ` on ${names.line(step.site)}` : '';
  const hasCaller = step.stack !== undefined || step.task?.queue === 'script';
  return `${name} is suspended${where} and leaves the stack.${hasCaller && caller ? ` Its caller carries on from ${names.line(caller)}.` : ''}`;
}

function printing({ trace, names }: RecordedRun, step: Step, event: EventOf<'output'>): string {
  const line = trace.lines[event.index];
  const text = line?.text.trim() ? quote(line.text) : 'an empty line';
  const who = step.site ? names.line(step.site) : 'Node';
  return `${who} prints ${text}${line?.stream === 'stderr' ? ' to stderr' : ''}.`;
}

function trip({ names }: RecordedRun, task: Task): string {
  const part =
    task.name && !task.api.endsWith(task.name) ? `\`${task.name}\` step of ` : 'work for ';
  return `the ${part}${names.operation(task)}`;
}

function queueing(run: RecordedRun, step: Step, task: Task): string {
  const { names } = run;
  const where = step.site ? names.line(step.site) : 'Node';
  if (task.pool) return `${trip(run, task)} is handed to the thread pool.`;
  switch (task.queue) {
    case 'tick':
      return task.api === 'process.nextTick'
        ? `${where} adds a callback to the tick queue.`
        : `${names.task(task)} joins the tick queue.`;
    case 'microtask':
      return queueingMicrotask(run, task);
    case 'timer': {
      const due = `due at ${milliseconds(task.dueAt ?? task.queuedAt)}`;
      if (task.api === 'setInterval' && isNextBeat(task)) {
        return `${names.task(task)} is set again, ${due}.`;
      }
      const delay = task.delay ?? 1;
      const least = delay === 1 ? ' No timer is shorter than 1 ms.' : '';
      return `${where} sets a ${milliseconds(delay)} ${task.api === 'setInterval' ? 'interval' : 'timer'}, ${due}.${least}`;
    }
    case 'immediate':
      return step.phase === 'check'
        ? `${where} queues an immediate. This check phase has already taken its batch, so it waits for the next.`
        : `${where} queues an immediate for the check phase.`;
    default:
      return `${names.task(task)} now waits for the ${PHASE_OF[task.queue] ?? 'next'} phase.`;
  }
}

function isNextBeat({ parent, site }: Task): boolean {
  return parent?.api === 'setInterval' && parent.site?.line === site?.line;
}

function queueingMicrotask({ names }: RecordedRun, task: Task): string {
  const joins = `${names.task(task)} joins the microtask queue`;
  switch (task.api) {
    case 'queueMicrotask':
      return `${joins}.`;
    case 'adopt':
      return 'A promise is resolved with another promise. It cannot take that result at once: a job to subscribe to it joins the microtask queue.';
    case 'await':
      return `The awaited value is ready, so ${joins}.`;
    default:
      return isPlumbing(task) ? `${joins}.` : `Its promise has settled, so ${joins}.`;
  }
}

function waitingIn(run: RecordedRun, step: Step, queue: Task['queue']): number {
  let waiting = 0;
  for (const task of run.tasks.values()) {
    if (task.queued > step.position) break;
    const here = task.queue === queue && task.thread === step.event.thread;
    if (here && isWaiting(task, step.position)) waiting++;
  }
  return waiting;
}

function starting(run: RecordedRun, step: Step, task: Task): string {
  const name = run.names.task(task);
  switch (task.queue) {
    case 'script':
      return runsAsMicrotask(task)
        ? `Node starts ${name}. An ES module's top level runs as a microtask.`
        : `Node starts ${name}. No callback can run until it ends.`;
    case 'tick':
      return `Node takes ${name} from the front of the tick queue and runs it.`;
    case 'microtask': {
      const ticksWait = waitingIn(run, step, 'tick') > 0;
      const note = ticksWait ? ' Ticks must wait until the microtask queue is empty.' : '';
      if (isPlumbing(task)) {
        return `Node runs ${name}. None of your code is in it, but it takes a turn in the microtask queue.${note}`;
      }
      return `Node takes ${name} from the front of the microtask queue and runs it.${note}`;
    }
    case 'timer': {
      const late = task.startedAt - (task.dueAt ?? task.startedAt);
      return `${name} is due, so Node runs it${late >= 2 ? `, ${milliseconds(late)} late` : ''}.`;
    }
    case 'immediate':
      return `Node runs ${name}.`;
    case 'exit':
      return `Node emits ${name}.`;
    default:
      return task.pool && !task.ranCode
        ? `Poll collects the result of ${trip(run, task)}. None of your code runs yet.`
        : `Node runs ${name}.`;
  }
}

function ending(run: RecordedRun, step: Step, task: Task): string {
  const name = task.queue === 'script' || task.threw ? run.names.task(task) : 'that callback';
  if (task.threw) return `${name} throws, and no \`try\` on the stack catches the error.`;
  const ticks = waitingIn(run, step, 'tick');
  const microtasks = waitingIn(run, step, 'microtask');
  const done = `${name} has ${task.queue === 'script' ? 'finished' : 'run'}, and the stack is empty.`;
  if (task.queue === 'exit' && task.api === 'exit') return done;
  if (ticks + microtasks === 0) {
    return isDrained(task) ? `${done} No ticks or microtasks remain.` : done;
  }
  const microtasksNext = microtasks > 0 && (ticks === 0 || runsAsMicrotask(task));
  const next = microtasksNext ? 'microtask' : 'tick';
  if (isDrained(task)) {
    return task.queue === next
      ? `${done} The ${next} queue is not empty yet.`
      : `${done} No ${task.queue}s remain, so Node turns to the ${next} queue.`;
  }
  return `${done} Before the loop can move, Node empties the ${next} queue.`;
}

const PHASE_WORK: Record<Phase, string> = {
  script: '',
  timers: 'where timers that are due run',
  pending: 'where I/O callbacks that were put off run',
  poll: 'where it collects finished I/O',
  check: 'where immediates run',
  close: 'where closed handles are reported',
  exit: '',
};

function entering({ events }: RecordedRun, step: Step, event: EventOf<'phase'>): string {
  if (event.phase === 'exit') return 'The loop has stopped, and Node prepares to exit.';
  const passed = new Set<Phase>();
  for (let position = step.position - 1; position >= 0; position--) {
    const earlier = events[position];
    if (earlier?.thread !== event.thread) continue;
    if (earlier.type === 'end' || earlier.type === 'sleep') break;
    if (earlier.type === 'phase') passed.add(earlier.phase);
  }
  const arrival = `the ${event.phase} phase, ${PHASE_WORK[event.phase]}`;
  const idle = [...passed].reverse().filter((phase) => PHASE_WORK[phase] && phase !== event.phase);
  if (idle.length === 0) return `The loop moves on to ${arrival}.`;
  const skipped = idle.length > PHASES.length - 4 ? 'the other phases' : list(idle, 'disjunction');
  return `With nothing ready in ${skipped}, the loop reaches ${arrival}.`;
}
