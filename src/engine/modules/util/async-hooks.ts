import { refuse, running } from '../../kernel/index.ts';
import { frameChanged } from './stores-on-resources.ts';

const symbols = Object.fromEntries(
  ['async_id', 'trigger_async_id', 'owner', 'init', 'before', 'after', 'destroy'].map((name) => [
    `${name}_symbol`,
    Symbol(name === 'owner' ? 'owner_symbol' : `${name}_symbol`),
  ]),
);

const newCounter = () => ({ last: 1 });
const newAsyncId = () => ++running.thread.local(newCounter).last;
const never = () => false;
const nothing = () => undefined;
const refused = (name: string) => () => refuse(`async_hooks.${name}`);

/** Node's `internal/async_hooks` for a process in which no hook is ever enabled. */
export const internalAsyncHooks = {
  symbols,
  constants: {},
  asyncWrap: { Providers: {} },
  newAsyncId,
  getOrSetAsyncId: (owner: Record<symbol, number>) =>
    (owner[symbols.async_id_symbol as symbol] ??= newAsyncId()),
  getDefaultTriggerAsyncId: () => 0,
  defaultTriggerAsyncIdScope: (
    _id: number,
    run: (...all: unknown[]) => unknown,
    ...args: unknown[]
  ) => run(...args),
  enabledHooksExist: never,
  initHooksExist: never,
  destroyHooksExist: never,
  afterHooksExist: never,
  hasAsyncIdStack: never,
  emitInit: nothing,
  emitBefore: nothing,
  emitAfter: nothing,
  emitDestroy: nothing,
  getHookArrays: refused('createHook'),
  executionAsyncId: refused('executionAsyncId'),
  triggerAsyncId: refused('triggerAsyncId'),
  executionAsyncResource: refused('executionAsyncResource'),
};

/** The loop carries this value from whatever queues a callback to the callback. */
export const contextFrameBinding = {
  getContinuationPreservedEmbedderData: () => running.thread.context,
  setContinuationPreservedEmbedderData(frame: unknown) {
    running.thread.context = frame;
    frameChanged();
  },
};
