// Errors as a program sees them: its own constructors, and stack traces as Node gives them.
import { meter, refuse, running, type Thread } from '../kernel/index.ts';
import {
  callSiteOf,
  framesOfSites,
  framesOfText,
  frameText,
  type CallSite,
  type Frame,
} from './frames.ts';
import { isOverflow, tidyMessage } from './messages.ts';
import {
  apply,
  construct,
  define,
  defineAll,
  defineConstructor,
  isFunction,
  isObject,
  setPrototypeOf,
  type AnyFunction,
} from './primitives.ts';
import { asyncFrames, current } from './trail.ts';

interface StackApi {
  stackTraceLimit: unknown;
  prepareStackTrace: unknown;
  captureStackTrace?: (target: object, above?: unknown) => void;
  isError?: (value: unknown) => boolean;
}

export const HostError = Error as unknown as StackApi & (new () => Error);
const hostCapture = HostError.captureStackTrace;
// eslint-disable-next-line @typescript-eslint/unbound-method -- always called through `apply`
const errorToString = Error.prototype.toString;

/** Enough that the engine's own frames do not crowd out the learner's. */
export const HOST_STACK_LIMIT = 64;
const ERROR_STEPS = 2500;

/** What lay below an error's frames when it was made. V8 formats a stack only when it is read. */
interface Origin {
  limit: number;
  below: readonly string[];
}
const origins = new WeakMap<object, Origin>();

function originNow(): Origin {
  const { stackTraceLimit } = ModelError;
  const limit = typeof stackTraceLimit === 'number' ? Math.max(stackTraceLimit, 0) : 0;
  const frames = (running.thread as Thread | undefined)?.frames ?? [];
  return { limit, below: frames.concat(asyncFrames(limit)) };
}

function format(error: object, framesUpTo: (limit: number) => Frame[]): unknown {
  if (!origins.has(error)) tidyMessage(error);
  const { limit, below } = origins.get(error) ?? originNow();
  const frames = framesUpTo(limit).slice(0, limit);
  const custom = ModelError.prepareStackTrace;
  if (isFunction(custom)) return custom(error, frames.map(callSiteOf));
  const lines = [...frames.map(frameText), ...below].slice(0, limit);
  return [header(error), ...lines].join('\n    at ');
}

function isNodeError(error: object | null): boolean {
  if (!error || error === Error.prototype) return false;
  const marked = Object.getOwnPropertySymbols(error).some(
    ({ description }) => description === 'kIsNodeError',
  );
  return marked || isNodeError(Reflect.getPrototypeOf(error));
}

/** Node's own errors carry a symbol, and show their code in the first line of the stack. */
function header(error: object): string {
  if (isNodeError(error)) {
    const { name, code, message } = error as Record<string, unknown>;
    return `${String(name)} [${String(code)}]: ${String(message)}`;
  }
  return apply<object, [], string>(errorToString, error, []);
}

const probe = {};

/** The host's `Error.prepareStackTrace` during an engine call. */
export function prepareStackTrace(error: object, sites: CallSite[]): unknown {
  if (error === probe) return framesOfSites(sites, HOST_STACK_LIMIT);
  return format(error, (limit) => framesOfSites(sites, limit));
}

/** Only V8 calls `prepareStackTrace`. Elsewhere a stack is text, which is parsed. */
const hostPrepares = ((): boolean => {
  const previous = HostError.prepareStackTrace;
  HostError.prepareStackTrace = () => probe;
  const prepares = (new HostError().stack as unknown) === probe;
  HostError.prepareStackTrace = previous;
  return prepares;
})();

function note(error: object, thrown?: Error): void {
  meter.fuel -= ERROR_STEPS;
  origins.set(error, originNow());
  if (hostPrepares) return;
  const frames = framesOfText((thrown ?? new HostError()).stack ?? '');
  // Formatted when first read, as on V8: a subclass sets its name and message after this.
  const set = (stack: unknown): unknown => {
    define(error, 'stack', stack);
    return stack;
  };
  const get = (): unknown => set(format(error, () => frames));
  Reflect.defineProperty(error, 'stack', { get, set, enumerable: false, configurable: true });
}

/** The innermost place in the learner's code that is on the stack. */
export function currentPlace(): Frame['place'] {
  if (hostPrepares) hostCapture?.(probe);
  const stack: unknown = hostPrepares ? (probe as Error).stack : new HostError().stack;
  const frames = typeof stack === 'string' ? framesOfText(stack) : (stack as Frame[]);
  return frames.find((frame) => frame.place)?.place;
}

// `instanceof` would run the traps of a thrown proxy, so it serves only hosts without `isError`.
const isHostError = HostError.isError ?? ((value: unknown) => value instanceof HostError);

/** One of our async calls takes about ten times the stack of Node's, so we overflow long before it. */
const DEEP_ASYNC_CALLS = 100;

/** Whatever catches from a program calls this first. It lets no halt be caught. */
export function caught<T>(error: T): T {
  if (meter.halted) throw meter.halted;
  if (isObject(error) && !origins.has(error) && isHostError(error)) {
    if (current.depth > DEEP_ASYNC_CALLS && isOverflow(error))
      refuse('async calls nested this deeply (Node’s own stack holds several thousand)');
    tidyMessage(error);
    note(error, error as unknown as Error);
  }
  return error;
}

function wrap(host: ErrorConstructor | AggregateErrorConstructor): AnyFunction {
  function Constructor(...args: unknown[]): object {
    const error = construct(
      host,
      args,
      (new.target as AnyFunction | undefined) ?? Constructor,
    ) as object;
    note(error);
    return error;
  }
  defineConstructor(Constructor, host.name, host.length, host.prototype);
  return Constructor;
}

const ModelError = wrap(Error) as AnyFunction & StackApi;
defineAll(ModelError, {
  captureStackTrace(target: object, above?: unknown): void {
    if (hostPrepares) hostCapture?.(target, above);
    note(target);
  },
  prepareStackTrace: undefined,
  isError: isHostError,
});
ModelError.stackTraceLimit = 10;

const subclasses = [
  AggregateError,
  EvalError,
  RangeError,
  ReferenceError,
  SyntaxError,
  TypeError,
  URIError,
];

/** They share the host's prototypes, so an error that the host throws is an instance of them. */
export const errorConstructors = Object.fromEntries([
  ['Error', ModelError],
  ...subclasses.map((host) => {
    const constructor = wrap(host);
    setPrototypeOf(constructor, ModelError);
    return [host.name, constructor];
  }),
]) as Pick<
  typeof globalThis,
  `${'' | 'Aggregate' | 'Eval' | 'Range' | 'Reference' | 'Syntax' | 'Type' | 'URI'}Error`
>;
