import { EXIT_REASONS, PHASES, QUEUES, STOP_KINDS } from '../../trace/index.ts';
import type { Followed, Line, LoopEvent, LoopHappening } from '../../trace/index.ts';
import type { Order, Orders, Site, Stop, Trace } from '../../trace/index.ts';
import type { Reply } from './protocol.ts';
import { arrayOf, isBoolean, isNumber, isOneOf, isString } from './shape.ts';
import { type Guard, nullable, objectOf, optional, parser, variants } from './shape.ts';

const isSite = objectOf<Site>({ file: isString, line: isNumber });

const isLine = objectOf<Line>({
  stream: isOneOf(['stdout', 'stderr']),
  text: isString,
  queue: optional(isOneOf(QUEUES)),
});

const isStop = objectOf<Stop>({
  kind: isOneOf(STOP_KINDS),
  message: isString,
  site: optional(isSite),
});

const isHappening = variants<LoopHappening>({
  queued: {
    task: isNumber,
    queue: isOneOf(QUEUES),
    api: isString,
    name: isString,
    cause: isNumber,
    site: optional(isSite),
    delay: optional(isNumber),
    dueAt: optional(isNumber),
  },
  start: { task: isNumber },
  end: { task: isNumber, threw: isBoolean },
  cancelled: { task: isNumber },
  phase: { phase: isOneOf(PHASES), iteration: isNumber },
  sleep: { ms: isNumber },
  call: { name: isString, site: isSite },
  return: { suspended: isBoolean },
  line: { site: isSite },
  output: { index: isNumber, site: optional(isSite) },
  pool: {
    task: isNumber,
    state: isOneOf(['waiting', 'running', 'done']),
    slot: optional(isNumber),
  },
  choice: { question: isOneOf(['timer-due', 'timer-order', 'arrival']), about: isNumber },
  exit: { code: isNumber, reason: isOneOf(EXIT_REASONS) },
});

const isPlaced = objectOf<Pick<LoopEvent, 'at' | 'thread'>>({ at: isNumber, thread: isNumber });
const isEvent: Guard<LoopEvent> = (value) => isHappening(value) && isPlaced(value);

const isOrder = objectOf<Order>({
  stdout: arrayOf(isString),
  exitCode: isNumber,
  jitterMs: isNumber,
  schedule: arrayOf(isNumber),
  stop: optional(isStop),
});

const isOrders = objectOf<Orders>({
  complete: isBoolean,
  orders: (value): value is Order[] => arrayOf(isOrder)(value) && value.length > 0,
});

export const parseOrders = parser(isOrders);

export const parseFollowed = parser(
  objectOf<Followed>({ order: optional(isOrder), complete: isBoolean }),
);

export const parseTrace = parser(
  objectOf<Trace>({
    runtime: isOneOf(['builtin']),
    lines: arrayOf(isLine),
    exitCode: isNumber,
    longestBlockMs: nullable(isNumber),
    stop: optional(isStop),
    events: optional(arrayOf(isEvent)),
    eventsCut: optional(isBoolean),
    steps: optional(isNumber),
  }),
);

export const parseReply = parser(
  variants<Reply>({
    ready: {},
    lines: { lines: arrayOf(isLine) },
    events: { events: arrayOf(isEvent) },
    // Each call checks its own kind of result.
    result: { value: (_value): _value is unknown => true },
    tainted: {},
    missing: { library: (value): value is string => isString(value) && /^[\w-]+$/.test(value) },
    failure: { message: isString },
  }),
);
