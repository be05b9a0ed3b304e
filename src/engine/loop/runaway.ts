import type { Stop } from '../../trace/index.ts';
import type { NodeThread } from './node-thread.ts';
import type { Timer } from './timer-lists.ts';

/** A drain this long is starvation, whichever limit it reaches first. */
const MANY_JOBS = 20_000;
const NAMED = 5;

const called = (name: string): string => (name ? ` ${name}` : '');

const named = ({ due, api, name }: Timer): string =>
  `the ${String(due?.ms)} ms ${api} callback${called(name)}`;

function timersOf({ timers }: NodeThread): string[] {
  const found: string[] = [];
  for (const { head } of timers.sorted) {
    for (let timer = head; timer && found.length <= NAMED; timer = timer.next) {
      found.push(named(timer));
    }
  }
  return found;
}

function loopCallbacksOf(thread: NodeThread): string[] {
  const { immediates, pool, io } = thread;
  const waiting = immediates.queue.slice(0, NAMED + 1).filter(({ _destroyed }) => !_destroyed);
  return [
    ...timersOf(thread),
    ...waiting.map(
      ({ _onImmediate }) => `the setImmediate callback${called(_onImmediate?.name ?? '')}`,
    ),
    ...(pool.busy > 0 ? [`${String(pool.busy)} thread pool callback(s)`] : []),
    ...(io.readyCalls.length + io.pendingCalls.length > 0 ? ['socket callbacks'] : []),
    ...(io.closeCalls.length > 0 ? ['close callbacks'] : []),
  ];
}

function listed(items: string[]): string {
  return [...items.slice(0, NAMED), ...(items.length > NAMED ? ['and more'] : [])].join(', ');
}

function starvation(thread: NodeThread): Stop {
  const { ticksRun, microtasksRun, ticks, microtasks } = thread.queues;
  const byTicks = ticksRun >= microtasksRun;
  const both = Math.min(ticksRun, microtasksRun) > MANY_JOBS / 4;
  const other = byTicks ? microtasks : ticks;
  const starved = loopCallbacksOf(thread);
  if (!both && other.length > 0) {
    starved.unshift(
      `${String(other.length)} ${byTicks ? 'promise' : 'process.nextTick'} callback(s)`,
    );
  }
  const cause = both
    ? 'Starvation: ticks and microtasks kept queueing each other'
    : byTicks
      ? 'Tick starvation: process.nextTick callbacks kept queueing more'
      : 'Microtask starvation: promise jobs kept queueing more';
  const victims = starved.length > 0 ? `Starved: ${listed(starved)}.` : 'Nothing else was waiting.';
  return { kind: 'starvation', message: `${cause}, so the loop never got a turn. ${victims}` };
}

function holdersOf(thread: NodeThread): string {
  const holders =
    thread.immediates.referenced > 0 || thread.phase === 'check'
      ? ['setImmediate callbacks that queue more']
      : [];
  const { latest } = thread.timers;
  if (thread.phase === 'timers' && latest && !latest.list) holders.push(named(latest));
  if (thread.timers.referenced > 0) holders.push(...timersOf(thread));
  if (thread.io.handles > 0) holders.push('an open server, socket, port or worker');
  if (thread.pool.busy > 0) holders.push('thread pool work that starts more');
  return listed(holders);
}

export function neverEnds(thread: NodeThread): Stop {
  return {
    kind: 'never-ends',
    message: `The program never ends: it is kept alive by ${holdersOf(thread)}. Node would run until it was killed.`,
  };
}

/** Names the cause when a run passes a limit. */
export function runaway(thread: NodeThread, kind: 'endless-loop' | 'regexp'): Stop {
  const { queues, loop } = thread;
  if (kind === 'regexp') {
    const message =
      'A regular expression is backtracking without end in sight, and holds the loop.';
    return { kind, message };
  }
  if (queues.ticksRun + queues.microtasksRun > MANY_JOBS) return starvation(thread);
  if (loop.iteration > 1 && thread.blockSoFar < thread.busy / 2) {
    const message = `The program never ends, or does far too much work between its turns: it is kept alive by ${holdersOf(thread)}.`;
    return { kind: 'never-ends', message };
  }
  const waiting = loopCallbacksOf(thread);
  const victims = waiting.length > 0 ? ` Still waiting: ${listed(waiting)}.` : '';
  return {
    kind,
    message: `An endless loop, or far too long a one: this code never returns.${victims}`,
  };
}
