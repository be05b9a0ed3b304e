import type { Belief } from '../trace/index.ts';

export interface BeliefNote {
  /** The belief, as its holder would put it. Backticks mark code. */
  claim: string;
  refutation: string;
  /** Where the course puts it right: a chapter's slug and one of its headings. */
  chapter: string;
  section: string;
  /** The prediction in that chapter that is written to catch this belief. */
  exercise: string;
}

export const BELIEF_NOTES: Record<Belief, BeliefNote> = {
  'executor-deferred': {
    claim: 'The function given to `new Promise` runs later',
    refutation:
      '`new Promise` calls its executor on the spot, and does not return until the executor has. Only the handlers attached with `then`, `catch` or `finally` wait in a queue. Wrapping work in a promise therefore moves none of it.',
    chapter: 'promises',
    section: 'The executor runs now',
    exercise: 'executor-runs-now',
  },
  'settle-runs-handlers': {
    claim: '`resolve` and `reject` run the handlers on the spot',
    refutation:
      'Settling a promise records its result and puts its handlers in the microtask queue. The code that called `resolve` carries on with its next line, and the handlers start only when the call stack is empty.',
    chapter: 'promises',
    section: 'Settling queues the handlers',
    exercise: 'settle-then-carry-on',
  },
  'await-holds-caller': {
    claim: '`await` holds up the caller too',
    refutation:
      '`await` suspends only the function that it is written in. That function hands its caller a pending promise, and the caller goes straight on. A caller waits only if it awaits that promise itself, which `forEach` and `emit` never do.',
    chapter: 'async-await',
    section: 'Await suspends one function',
    exercise: 'caller-carries-on',
  },
  'await-settled-is-free': {
    claim: 'Awaiting a value that is already there does not pause',
    refutation:
      'Every `await` suspends its function, even on a plain value or a fulfilled promise. The rest of the function joins the back of the microtask queue, so the caller and every microtask already waiting go first.',
    chapter: 'async-await',
    section: 'Every await suspends',
    exercise: 'await-a-plain-value',
  },
  'emit-deferred': {
    claim: '`emit` schedules its listeners for later',
    refutation:
      '`emit` is an ordinary function call that loops over the listeners and calls each in turn. They have all finished by the time it returns, and no queue is involved. A listener added afterwards has missed the event.',
    chapter: 'call-stack',
    section: 'Emit is a function call',
    exercise: 'emit-in-the-middle',
  },
  'ticks-always-first': {
    claim: 'A tick always runs before a promise callback',
    refutation:
      'Ticks go first only when a drain begins. Once Node is running microtasks it empties that whole queue, new arrivals included, before it looks at ticks again. So inside a promise callback, after an `await`, and at the top of an ES module, promises go first.',
    chapter: 'ticks-and-microtasks',
    section: 'When promises go first',
    exercise: 'tick-inside-a-promise',
  },
  'one-small-queue': {
    claim: 'Ticks and promise callbacks share one queue',
    refutation:
      'There are two queues. Node empties the tick queue, then the microtask queue, and repeats until both are empty. The order in which you queued two callbacks matters only when they are in the same queue.',
    chapter: 'ticks-and-microtasks',
    section: 'Two queues, not one',
    exercise: 'two-small-queues',
  },
  'promises-before-ticks': {
    claim: 'Promise callbacks run before ticks',
    refutation:
      'After a CommonJS script, a timer, an immediate or an I/O callback, Node empties the tick queue first and the microtask queue second. Promises lead only when the code that queued both was itself running as a microtask.',
    chapter: 'ticks-and-microtasks',
    section: 'The drain',
    exercise: 'tick-or-promise',
  },
  'await-yields-to-loop': {
    claim: 'Any `await` gives the event loop a turn',
    refutation:
      'An `await` on something already settled comes back through the microtask queue, and Node empties that queue before the loop moves at all. Timers, immediates and I/O get a turn only when you await something that the loop itself must deliver, such as `setImmediate` from `node:timers/promises`.',
    chapter: 'async-await',
    section: 'Await does not yield to the loop',
    exercise: 'await-keeps-the-thread',
  },
  'return-promise-is-free': {
    claim: 'Returning a settled promise is the same as returning its value',
    refutation:
      'A returned promise has to be unwrapped. One microtask subscribes to it, and a second passes its result on. Neither runs your code, but the next link starts two microtasks later than it would after a plain value, and another chain can overtake it.',
    chapter: 'promises',
    section: 'Returning a promise costs extra hops',
    exercise: 'returned-promise-falls-behind',
  },
  'drain-per-phase': {
    claim: 'Ticks and promises wait for the end of the phase',
    refutation:
      'Node empties the tick and microtask queues after every callback, so they run between two timers and between two immediates. Draining once per phase was the rule before Node 11, and many articles still describe it.',
    chapter: 'phases',
    section: 'A drain after every callback',
    exercise: 'between-two-timers',
  },
  'timeout-beats-immediate': {
    claim: 'A zero timeout always runs before an immediate',
    refutation:
      'A zero timeout is a 1 ms timer, and it waits for a timers phase in which it is due. From a timer or an I/O callback, the loop reaches the check phase first, so the immediate always wins. From the main script it is a race.',
    chapter: 'check-and-close',
    section: 'Timeout against immediate',
    exercise: 'immediate-after-read',
  },
  'immediate-beats-timeout': {
    claim: 'An immediate always runs before a timeout',
    refutation:
      'Despite its name, an immediate waits for the check phase. After the main script, and after each check phase, the loop looks at timers before it next reaches check, and any timer that is due by then runs first.',
    chapter: 'check-and-close',
    section: 'Timeout against immediate',
    exercise: 'overdue-timeout',
  },
  'timer-interrupts': {
    claim: 'A timer fires on time, even while other code runs',
    refutation:
      'Nothing interrupts running JavaScript. A delay is only the earliest moment at which a timer may run. It still waits for the current code to finish, for ticks and microtasks to drain, and for the loop to reach the timers phase.',
    chapter: 'timers',
    section: 'A delay is a minimum',
    exercise: 'timer-waits-its-turn',
  },
  'io-before-immediate': {
    claim: 'I/O callbacks run before immediates, because poll comes before check',
    refutation:
      'The phases are a route, not a ranking. Poll delivers only the work that has already finished, and it does not wait while an immediate is queued. I/O that is still under way is picked up on a later turn, after the immediate.',
    chapter: 'poll-and-pending',
    section: 'Poll runs only what has finished',
    exercise: 'read-or-immediate',
  },
  'io-in-start-order': {
    claim: 'I/O finishes in the order it was started',
    refutation:
      'Pool jobs start in order, but they run side by side on separate threads, and one call may need several trips to the pool. Callbacks run in the order in which the work finishes. To fix an order, start the second operation when the first is done.',
    chapter: 'thread-pool',
    section: 'Jobs finish in any order',
    exercise: 'slow-job-first',
  },
  'close-always-in-close-phase': {
    claim: "Every `'close'` event comes in the close phase",
    refutation:
      "The close phase reports handles that the operating system has released, such as a connected socket. A server or a file stream emits `'close'` from a tick, so it can come before an immediate that was queued earlier.",
    chapter: 'check-and-close',
    section: 'Not every close is in the close phase',
    exercise: 'server-close-is-a-tick',
  },
  'late-catch-is-enough': {
    claim: 'A rejection is handled as long as something catches it eventually',
    refutation:
      'Node looks for unhandled rejections as soon as the tick and microtask queues are empty. A handler attached after that, in a timer or after awaiting I/O, is too late: by default the process has already crashed.',
    chapter: 'async-await',
    section: 'Catch it before the drain ends',
    exercise: 'caught-too-late',
  },
};

/** Of the beliefs that fit an answer, those that its exercise is about, or its puzzle `aims` at, lead. */
export function ownBeliefFirst(
  beliefs: Belief[],
  exercise: string | undefined,
  aims: Belief[] = [],
): Belief[] {
  const isOwn = (belief: Belief): number =>
    Number(BELIEF_NOTES[belief].exercise === exercise || aims.includes(belief));
  return beliefs.toSorted((a, b) => isOwn(b) - isOwn(a));
}
