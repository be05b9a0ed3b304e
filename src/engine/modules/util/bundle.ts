import type { AsyncLocalStorage } from 'node:async_hooks';
import { running, type Callback } from '../../kernel/index.ts';
import type { Bundle } from '../../library/bundle.ts';
import { exported } from '../base/exported.ts';
import { NeverFinalizes } from '../base/uncollected.ts';
import { contextFrameBinding, internalAsyncHooks } from './async-hooks.ts';
import { cloneWith, type CloneOptions } from './clone.ts';
import { keepOnResources } from './stores-on-resources.ts';

interface Errors {
  codes: { ERR_MISSING_ARGS: new (name: string) => Error };
}

const nothing = () => undefined;

/** A channel that nobody can have subscribed to, since programs cannot load the module. */
const silentChannel = () => ({ hasSubscribers: false, publish: nothing });

/** Node's `util`, and the small modules that nearly every other one requires. */
export default {
  node: [
    'async_hooks',
    'timers/promises',
    'util',
    'internal/abort_controller',
    'internal/async_context_frame',
    'internal/async_local_storage/async_context_frame',
    'internal/async_local_storage/run_scope',
    'internal/constants',
    'internal/event_target',
    'internal/events/abort_listener',
    'internal/fixed_queue',
    'internal/per_context/domexception',
    'internal/streams/utils',
    'internal/trace_events',
    'internal/util/debounce',
    'internal/util/debuglog',
    'internal/util/throttle',
    'internal/webidl',
  ],
  guarded: [
    'internal/abort_controller',
    'internal/async_local_storage/async_context_frame',
    'internal/event_target',
    'internal/per_context/domexception',
  ],
  patches: {
    'internal/per_context/domexception': [
      // Node marks these with V8's private symbols, which nothing can list.
      [/^ *\w+\[transfer_mode_private_symbol\] = .*/m, ''],
      [/= privateSymbols;/, '= {};'],
      [
        /= perIsolateSymbols;/,
        `= { messaging_clone_symbol: primordials.Symbol(),
        messaging_deserialize_symbol: primordials.Symbol() };`,
      ],
    ],
    'internal/util/debuglog': [[/$/, '\ninitializeDebugEnv();']],
    // The cached answer would be reset between runs, and the methods it installs would not.
    'internal/async_context_frame': [[/$/, '\nmodule.exports.enabled;']],
    async_hooks: [
      [
        'AsyncContextFrame.set(prior);',
        `if (require('internal/thread-rules')().storesOnResources)
          this[contextFrameSymbol] = AsyncContextFrame.current(); $&`,
      ],
    ],
  },
  setup: {
    'internal/async_local_storage/async_context_frame'({ prototype }: typeof AsyncLocalStorage) {
      if (running.rules.storesOnResources) keepOnResources(prototype);
    },
  },
  modules: {
    diagnostics_channel: () => ({
      channel: silentChannel,
      tracingChannel: () => ({
        hasSubscribers: false,
        ...Object.fromEntries(
          ['start', 'end', 'asyncStart', 'asyncEnd', 'error'].map((name) => [
            name,
            silentChannel(),
          ]),
        ),
      }),
    }),
    'internal/async_hooks': () => internalAsyncHooks,
    'internal/thread-rules': () => () => running.rules,
    'internal/clone': (library) => ({ clone: cloneWith(library) }),
    'internal/perf/utils': () => ({ now: () => running.thread.clock.now }),
    'internal/process/permission': () => ({ isEnabled: () => false, has: () => true }),
    'internal/process/task_queues': () => ({
      queueMicrotask(callback: Callback) {
        const { thread, recorder } = running;
        const task = recorder?.queued('microtask', 'queueMicrotask', callback.name) ?? 0;
        thread.queueMicrotask({
          run: () => void callback(),
          next: null,
          context: thread.context,
          task,
        });
      },
    }),
    'internal/worker/js_transferable': (library) => ({
      markTransferMode: nothing,
      structuredClone: library.global('structuredClone'),
      kClone: Symbol('messaging_clone_symbol'),
      kDeserialize: Symbol('messaging_deserialize_symbol'),
      kTransfer: Symbol('messaging_transfer_symbol'),
      kTransferList: Symbol('messaging_transfer_list_symbol'),
    }),
    'internal/structured_clone'(library) {
      const { clone } = library.require('internal/clone') as {
        clone: ReturnType<typeof cloneWith>;
      };
      return {
        structuredClone(...args: [value?: unknown, options?: CloneOptions | null]) {
          if (args.length > 0) return clone(args[0], { transfer: args[1]?.transfer });
          const { codes } = library.require('internal/errors') as Errors;
          throw new codes.ERR_MISSING_ARGS('The value argument must be specified');
        },
      };
    },
  },
  bindings: {
    async_context_frame: () => ({ ...contextFrameBinding }),
    errors: () => ({
      triggerUncaughtException(error: unknown, fromPromise: boolean) {
        running.thread.uncaught(error, fromPromise);
      },
    }),
    messaging: (library) => ({
      ...(library.require('internal/per_context/domexception') as object),
    }),
    trace_events: () => ({
      trace: nothing,
      getCategoryEnabledBuffer: () => [0],
      isTraceCategoryEnabled: () => false,
      usePerfetto: false,
    }),
  },
  globals: {
    // The language never promises that a collection happens.
    FinalizationRegistry: () =>
      Object.defineProperty(class extends NeverFinalizes {}, 'name', {
        value: 'FinalizationRegistry',
      }),
    ...exported('internal/abort_controller', 'AbortController AbortSignal'),
    ...exported('internal/event_target', 'Event EventTarget CustomEvent'),
    ...exported('internal/per_context/domexception', 'DOMException'),
    ...exported('internal/structured_clone', 'structuredClone'),
  },
} satisfies Bundle;
