import { BELIEFS, QUEUES, type Belief, type Queue } from '../trace/index.ts';
import type { RecordedRun } from './recorded-run.ts';
import { isDrained, type Task } from './tasks.ts';
import { PHASE_OF } from './wording.ts';

interface Evidence {
  /** Whether the learner's own files say it. */
  says: (pattern: RegExp) => boolean;
  /** Whether the real run queued a callback in every one of these queues. */
  uses: (...queues: Queue[]) => boolean;
  queuedBy: (api: string) => boolean;
  /** Whether a callback was taken from one queue while the other held one. */
  passed: (taken: Queue, left: Queue) => boolean;
  /** Whether a promise settled after a handler had been attached to it. */
  settlesLate: boolean;
  /** Whether one of several callbacks of a phase queued a tick or a microtask. */
  drainsMidPhase: boolean;
  poolOperations: number;
}

const awaits = ({ says }: Evidence): boolean => says(/\bawait\b/);
const resumes = (evidence: Evidence): boolean => awaits(evidence) && evidence.queuedBy('await');
const tickWaited = ({ says, passed }: Evidence): boolean =>
  says(/nextTick/) && passed('microtask', 'tick');
const tickWentFirst = ({ says, passed }: Evidence): boolean =>
  says(/nextTick/) && passed('tick', 'microtask');
// Either way round, since this run may be the other side of a race.
const mixesTimerAndImmediate = ({ passed }: Evidence): boolean =>
  passed('timer', 'immediate') || passed('immediate', 'timer');

/** What a program has to contain before anyone could be applying the belief to it. */
const APPLIES: Record<Belief, (evidence: Evidence) => boolean> = {
  'executor-deferred': ({ says }) => says(/\b(new|extends)\s+Promise\b/),
  'settle-runs-handlers': ({ settlesLate }) => settlesLate,
  'await-holds-caller': awaits,
  'await-settled-is-free': resumes,
  'emit-deferred': ({ says }) => says(/\bemit\b/),
  'ticks-always-first': tickWaited,
  'one-small-queue': (evidence) => tickWaited(evidence) || tickWentFirst(evidence),
  'promises-before-ticks': tickWentFirst,
  'await-yields-to-loop': resumes,
  'return-promise-is-free': ({ queuedBy }) => queuedBy('adopt'),
  'drain-per-phase': ({ drainsMidPhase }) => drainsMidPhase,
  'timeout-beats-immediate': mixesTimerAndImmediate,
  'immediate-beats-timeout': mixesTimerAndImmediate,
  'timer-interrupts': ({ uses }) => uses('timer'),
  'io-before-immediate': ({ uses }) => uses('poll', 'immediate'),
  'io-in-start-order': ({ poolOperations }) => poolOperations > 1,
  'close-always-in-close-phase': ({ says }) => says(/close/),
  'late-catch-is-enough': ({ queuedBy }) => queuedBy('unhandledRejection'),
};

/** For each queue, those that held a callback at some moment when one was taken from it. */
function rivalsOf({ events, tasks }: RecordedRun): Map<Queue, Set<Queue>> {
  const rivals = new Map(QUEUES.map((queue) => [queue, new Set<Queue>()]));
  const waiting = new Map(QUEUES.map((queue) => [queue, new Set<number>()]));
  for (const event of events) {
    const task = 'task' in event ? tasks.get(event.task) : undefined;
    if (!task) continue;
    if (event.type === 'queued') waiting.get(task.queue)?.add(task.id);
    if (event.type === 'start' || event.type === 'cancelled')
      waiting.get(task.queue)?.delete(task.id);
    if (event.type !== 'start') continue;
    for (const [queue, held] of waiting) if (held.size > 0) rivals.get(task.queue)?.add(queue);
  }
  return rivals;
}

/** A microtask that joined its queue when it was asked for. When in doubt, it did not. */
function needsNoSettling({ names }: RecordedRun, { api, site, parent }: Task): boolean {
  if (api === 'queueMicrotask') return true;
  if (!site || parent?.queue === 'microtask') return false;
  return /^\s*(Promise\.resolve\(\)\.then\(|await (null|\d+);)/.test(names.source(site));
}

/**
 * The beliefs worth acting out, simplest first. Besides saving runs, this keeps a belief from being
 * named because of what it does inside Node's modules, where the learner never looked.
 */
export function beliefsInScope(run: RecordedRun): Belief[] {
  const { program, trace } = run;
  const tasks = [...run.tasks.values()];
  const byQueue = Map.groupBy(tasks, ({ queue }) => queue);
  const apis = new Set(tasks.map(({ api }) => api));
  const rivals = rivalsOf(run);
  const uses = (...queues: Queue[]): boolean => queues.every((queue) => byQueue.has(queue));
  const sharesPhase = (task: Task | undefined): boolean =>
    task !== undefined && task.queue in PHASE_OF && (byQueue.get(task.queue)?.length ?? 0) > 1;
  // A run that ends early leaves callbacks untaken, which a belief may well have run.
  const cutShort = trace.eventsCut === true || trace.stop !== undefined || trace.exitCode !== 0;
  const evidence: Evidence = {
    says: (pattern) => Object.values(program.files).some((text) => pattern.test(text)),
    uses,
    queuedBy: (api) => apis.has(api),
    passed: (taken, left) => (cutShort ? uses(taken, left) : rivals.get(taken)?.has(left) === true),
    settlesLate: byQueue.get('microtask')?.some((task) => !needsNoSettling(run, task)) ?? false,
    drainsMidPhase: tasks.some((task) => isDrained(task) && sharesPhase(task.parent)),
    poolOperations: tasks.filter(({ pool, midway }) => pool && !midway).length,
  };
  return BELIEFS.filter((belief) => APPLIES[belief](evidence));
}
