import type { types } from 'node:util';
import { meter, refuse, running } from '../../kernel/index.ts';
import type { Internals } from '../../library/bundle.ts';
import { nodeError } from '../base/node-error.ts';
import type { cloneWith } from '../util/clone.ts';
import { End } from './channel.ts';
import { share } from './shared-memory.ts';

type Handler = (...args: never[]) => unknown;

interface Target {
  emit(name: string, value?: unknown): boolean;
  on(name: string, handler: Handler): this;
  once(name: string, handler: Handler): this;
  dispatchEvent(event: unknown): boolean;
}

interface EventTargets {
  NodeEventTarget: new () => Target;
  Event: new (type: string) => object;
  defineEventHandler(target: object, name: string): void;
  kCreateEvent: symbol;
  kNewListener: symbol;
  kRemoveListener: symbol;
}

export type Transfers = Iterable<unknown> | { transfer?: Iterable<unknown> } | undefined;

export interface Port extends Target {
  postMessage(value: unknown, transfers?: Transfers): void;
  close(callback?: Handler): void;
}

export interface Ports {
  MessagePort: abstract new () => Port;
  MessageChannel: new () => { port1: Port; port2: Port };
  MessageEvent: unknown;
  receiveMessageOnPort: (port: Port) => { message: unknown } | undefined;
  /** The running thread's object for an end. */
  portFor(end: End): Port;
  /** Copies a value now, and returns what gives the copy to the thread that receives it. */
  pack(value: unknown, transfers?: Transfers): () => unknown;
}

/** The ends that a thread holds, which close when it exits. */
export const heldEnds = (): Set<End> => new Set();

export function createPorts(library: Internals): Ports {
  const targets = library.require('internal/event_target') as EventTargets;
  const { clone } = library.require('internal/clone') as { clone: ReturnType<typeof cloneWith> };
  const { isSharedArrayBuffer } = library.require('internal/util/types') as typeof types;
  const ends = new WeakMap<object, End>();

  class MessageEvent extends targets.Event {
    readonly data: unknown;
    readonly ports = [];

    constructor(type: string, init?: { data?: unknown }) {
      super(type);
      this.data = init?.data ?? null;
    }
  }

  class MessagePort extends targets.NodeEventTarget implements Port {
    postMessage(value: unknown, transfers?: Transfers): void {
      const open = pack(value, transfers);
      const end = ends.get(this);
      if (end && !end.closed) end.post(open);
    }

    close(callback?: Handler): void {
      if (typeof callback === 'function') this.once('close', callback);
      ends.get(this)?.close();
    }

    start(): void {
      ends.get(this)?.start();
    }

    ref(): void {
      ends.get(this)?.hold(true);
    }

    unref(): void {
      ends.get(this)?.hold(false);
    }

    hasRef(): boolean {
      return ends.get(this)?.holding ?? false;
    }

    [targets.kCreateEvent](data: unknown, type: string): object {
      return new MessageEvent(type, { data });
    }
  }

  // A port receives, and holds the loop open, exactly while it has a `message` listener.
  const inherited = targets.NodeEventTarget.prototype as Record<symbol, Handler>;
  for (const [hook, threshold, listening] of [
    [targets.kNewListener, 1, true],
    [targets.kRemoveListener, 0, false],
  ] as const) {
    Object.defineProperty(MessagePort.prototype, hook, {
      value(this: MessagePort, ...args: [size: number, type: string]): void {
        const end = args[1] === 'message' && args[0] === threshold ? ends.get(this) : undefined;
        end?.hold(listening);
        end?.start(listening);
        Reflect.apply(inherited[hook] as Handler, this, args);
      },
    });
  }
  targets.defineEventHandler(MessagePort.prototype, 'message');
  targets.defineEventHandler(MessagePort.prototype, 'messageerror');

  function attach(port: MessagePort, end: End): Port {
    ends.set(port, end);
    running.thread.local(heldEnds).add(end);
    end.adopt({
      message: (value) => void port.emit('message', value),
      closed: () => void port.dispatchEvent(new targets.Event('close')),
    });
    return port;
  }

  function pack(value: unknown, transfers?: Transfers): () => unknown {
    const transfer = [
      ...((transfers && (Symbol.iterator in transfers ? transfers : transfers.transfer)) ?? []),
    ];
    const moved: [from: MessagePort, to: MessagePort, end: End][] = [];
    const special = (item: object): object | undefined => {
      if (isSharedArrayBuffer(item)) share(item);
      const end = ends.get(item);
      if (!end) return undefined;
      if (!transfer.includes(item)) {
        const Exception = library.global('DOMException') as typeof DOMException;
        throw new Exception(
          'Object that needs transfer was found in message but not listed in transferList',
          'DataCloneError',
        );
      }
      const copy = new MessagePort();
      moved.push([item as MessagePort, copy, end]);
      return copy;
    };
    if (transfer.some((item) => !(item instanceof MessagePort || item instanceof ArrayBuffer))) {
      refuse('transferring anything but an ArrayBuffer or a MessagePort');
    }
    const stepsBefore = meter.steps;
    const copy = clone(value, { transfer, special });
    const steps = meter.steps - stepsBefore;
    for (const [from, , end] of moved) {
      const { listener } = end;
      ends.delete(from);
      running.thread.local(heldEnds).delete(end);
      end.detach();
      running.thread.io.close({ api: 'MessagePort', name: 'close', run: () => listener?.closed() });
    }
    return () => {
      // Reading a message costs about as much as writing it.
      meter.charge(steps);
      for (const [, to, end] of moved) attach(to, end);
      return copy;
    };
  }

  const portFor = (end: End): Port => attach(new MessagePort(), end);

  class MessageChannel {
    readonly port1: Port;
    readonly port2: Port;

    constructor() {
      const [first, second] = End.pair();
      this.port1 = portFor(first);
      this.port2 = portFor(second);
    }
  }

  function receiveMessageOnPort(port: Port): { message: unknown } | undefined {
    if (!(port instanceof MessagePort)) {
      throw nodeError(
        TypeError,
        'ERR_INVALID_ARG_TYPE',
        'The "port" argument must be a MessagePort instance',
      );
    }
    const open = ends.get(port)?.take()?.open;
    return open ? { message: open() } : undefined;
  }

  return { MessagePort, MessageChannel, MessageEvent, receiveMessageOnPort, portFor, pack };
}
