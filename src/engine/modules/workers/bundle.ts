import { refusals, running } from '../../kernel/index.ts';
import type { Bundle, Internals } from '../../library/bundle.ts';
import { createBroadcastChannel } from './broadcast.ts';
import { createPorts, type Ports } from './ports.ts';
import { createWorkerClass, identity, SHARE_ENV } from './worker.ts';

const UNMODELLED = `isMarkedAsUntransferable markAsUncloneable markAsUntransferable
  moveMessagePortToContext postMessageToThread`;

const portsOf = (library: Internals): Ports => library.require('internal/ports') as Ports;

function workerThreads(library: Internals): object {
  const ports = portsOf(library);
  const { MessageChannel, MessagePort } = ports;
  const own = (): ReturnType<typeof identity> => running.thread.local(identity);
  return {
    get isMainThread(): boolean {
      return running.thread.id === 0;
    },
    get threadId(): number {
      return running.thread.id;
    },
    get parentPort(): unknown {
      return own().parentPort;
    },
    get workerData(): unknown {
      return own().workerData;
    },
    Worker: createWorkerClass(library, ports),
    BroadcastChannel: library.global('BroadcastChannel'),
    MessageChannel,
    MessagePort,
    SHARE_ENV,
    receiveMessageOnPort: ports.receiveMessageOnPort,
    getEnvironmentData: (key: unknown): unknown => own().environment.get(key),
    setEnvironmentData: (key: unknown, value: unknown): void =>
      void own().environment.set(key, value),
    ...refusals('worker_threads', UNMODELLED),
    ...(library.major >= 24 && { locks: refusals('worker_threads.locks', 'query request') }),
  };
}

export default {
  modules: { 'internal/ports': createPorts, worker_threads: workerThreads },
  globals: {
    BroadcastChannel: (library) => createBroadcastChannel(library, portsOf(library)),
    MessageChannel: (library) => portsOf(library).MessageChannel,
    MessageEvent: (library) => portsOf(library).MessageEvent,
    MessagePort: (library) => portsOf(library).MessagePort,
  },
} satisfies Bundle;
