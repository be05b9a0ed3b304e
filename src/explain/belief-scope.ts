import { BELIEFS, type Belief, type Queue } from '../trace/index.ts';
import type { RecordedRun } from './recorded-run.ts';

interface Evidence {
  /** Whether the learner's own files say it. */
  says: (pattern: RegExp) => boolean;
  /** Whether the real run queued a callback in every one of these queues. */
  uses: (...queues: Queue[]) => boolean;
  queuedBy: (api: string) => boolean;
  poolOperations: number;
}

const awaits = ({ says }: Evidence): boolean => says(/\bawait\b/);
const mixesSmallQueues = ({ says, uses }: Evidence): boolean =>
  says(/nextTick/) && uses('tick', 'microtask');
const mixesTimerAndImmediate = ({ uses }: Evidence): boolean => uses('timer', 'immediate');

/** What a program has to contain before anyone could be applying the belief to it. */
const APPLIES: Record<Belief, (evidence: Evidence) => boolean> = {
  'executor-deferred': ({ says }) => says(/\b(new|extends)\s+Promise\b/),
  'settle-runs-handlers': ({ uses }) => uses('microtask'),
  'await-holds-caller': awaits,
  'await-settled-is-free': awaits,
  'emit-deferred': ({ says }) => says(/\bemit\b/),
  'ticks-always-first': mixesSmallQueues,
  'one-small-queue': mixesSmallQueues,
  'promises-before-ticks': mixesSmallQueues,
  'await-yields-to-loop': awaits,
  'return-promise-is-free': ({ queuedBy }) => queuedBy('adopt'),
  'drain-per-phase': ({ uses }) =>
    (uses('tick') || uses('microtask')) && (uses('timer') || uses('immediate') || uses('poll')),
  'timeout-beats-immediate': mixesTimerAndImmediate,
  'immediate-beats-timeout': mixesTimerAndImmediate,
  'timer-interrupts': ({ uses }) => uses('timer'),
  'io-before-immediate': ({ uses }) => uses('poll', 'immediate'),
  'io-in-start-order': ({ poolOperations }) => poolOperations > 1,
  'close-always-in-close-phase': ({ says }) => says(/close/),
  'late-catch-is-enough': ({ queuedBy }) => queuedBy('unhandledRejection'),
};

/**
 * The beliefs worth acting out, simplest first. Besides saving runs, this keeps a belief from being
 * named because of what it does inside Node's modules, where the learner never looked.
 */
export function beliefsInScope({ program, tasks }: RecordedRun): Belief[] {
  const queues = new Set<string>();
  const apis = new Set<string>();
  for (const { queue, api } of tasks.values()) {
    queues.add(queue);
    apis.add(api);
  }
  const evidence: Evidence = {
    says: (pattern) => Object.values(program.files).some((text) => pattern.test(text)),
    uses: (...wanted) => wanted.every((queue) => queues.has(queue)),
    queuedBy: (api) => apis.has(api),
    poolOperations: [...tasks.values()].filter(({ pool, midway }) => pool && !midway).length,
  };
  return BELIEFS.filter((belief) => APPLIES[belief](evidence));
}
