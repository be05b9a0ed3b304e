import { refuse, running } from '../../kernel/index.ts';
import type { Internals } from '../../library/bundle.ts';
import type { Llhttp } from '../http/llhttp.ts';
import { deferredModule } from '../../library/stand-ins.ts';
import { NeverCollected, NeverFinalizes } from '../base/uncollected.ts';
import { spend } from '../net/costs.ts';

const FROM_LIBRARY = `AbortController AbortSignal Blob Buffer DOMException Event EventTarget File
  ReadableStream TextDecoder TextDecoderStream TextEncoder TransformStream URL URLSearchParams`;
const FROM_SCOPE = `Date FinalizationRegistry MessagePort WeakRef WebAssembly global globalThis
  performance queueMicrotask require`;

/** The globals that undici, unlike Node's own files, takes for granted. */
export const FREE_NAMES = `${FROM_LIBRARY} ${FROM_SCOPE}`.split(/\s+/);

/** Node 22 compiles the parser on another thread, and the first request waits for it. */
const COMPILING = { min: 0.5, usual: 8, max: 25 };

function webAssemblyFor(library: Internals): object {
  const parser = () => (library.require('internal/llhttp') as Llhttp).module;
  return {
    Module: function () {
      return parser();
    },
    Instance: WebAssembly.Instance,
    compile: () =>
      new Promise((resolve) => {
        running.thread.io.arrive(
          {
            api: 'fetch',
            name: 'parser ready',
            run: () => {
              resolve(undefined);
            },
          },
          COMPILING,
        );
      }),
    instantiate: (_compiled: unknown, imports: WebAssembly.Imports) =>
      Promise.resolve(new WebAssembly.Instance(parser(), imports)),
  };
}

/** Values for `FREE_NAMES`, for one thread. */
export function undiciScope(library: Internals): object {
  spend('loadFetch');
  const performance = {
    now: () => running.thread.clock.now,
    markResourceTiming: () => undefined,
  };
  function MessagePort(): void {
    return undefined;
  }
  const small: Record<string, object> = {
    'node:perf_hooks': { performance },
    'node:worker_threads': { MessagePort, markAsUncloneable: () => undefined },
    'node:tls': { connect: ({ host }: { host: string }) => refuse(`HTTPS connections (${host})`) },
    'node:zlib': deferredModule(() => library.require('zlib')),
    'node:crypto': deferredModule(() => library.require('crypto')),
  };
  const scope = {
    ...Object.fromEntries(FROM_LIBRARY.split(/\s+/).map((name) => [name, library.global(name)])),
    ...(library.require('internal/process/task_queues') as object),
    Date: running.thread.global.Date,
    FinalizationRegistry: NeverFinalizes,
    WeakRef: NeverCollected,
    WebAssembly: webAssemblyFor(library),
    MessagePort,
    performance,
    require: (id: string) => small[id] ?? library.require(id),
  };
  // undici keeps its connection pool on the global object.
  return Object.assign(scope, { global: scope, globalThis: scope });
}
