import { abandon, CONTENTION, running } from '../../kernel/index.ts';
import type { Internals } from '../../library/bundle.ts';
import { currentThread, sharing } from '../../loop/index.ts';
import { End } from './channel.ts';
import { heldEnds, type Ports } from './ports.ts';

interface EventTargets {
  EventTarget: typeof EventTarget;
  defineEventHandler(target: object, name: string): void;
}

interface Member {
  name: string;
  receiver: End;
  /** The end through which the others post to it. */
  sender: End;
}

const members = (): Set<Member> => new Set();

/** Each channel is a port of its own, and a post goes to every other one of the same name. */
export function createBroadcastChannel(library: Internals, ports: Ports): unknown {
  const targets = library.require('internal/event_target') as EventTargets;
  const Message = ports.MessageEvent as typeof MessageEvent;

  class BroadcastChannel extends targets.EventTarget {
    readonly #member: Member;

    constructor(name: unknown) {
      super();
      // As with shared memory, a worker that ran ahead would hear posts made before it joined.
      const { id, world } = currentThread();
      if (id !== 0 && !world.contended && !world.local(sharing).used) abandon(CONTENTION);
      world.local(sharing).used = true;
      const [receiver, sender] = End.pair();
      this.#member = { name: String(name), receiver, sender };
      receiver.adopt({
        message: (data) => void this.dispatchEvent(new Message('message', { data })),
        closed: () => undefined,
      });
      receiver.start();
      receiver.hold(true);
      running.thread.local(heldEnds).add(receiver);
      running.thread.world.local(members).add(this.#member);
    }

    get name(): string {
      return this.#member.name;
    }

    postMessage(value: unknown): void {
      const own = this.#member;
      if (own.receiver.closed) {
        const Exception = library.global('DOMException') as typeof DOMException;
        throw new Exception('BroadcastChannel is closed.', 'InvalidStateError');
      }
      const copy = ports.pack(value)();
      for (const other of running.thread.world.local(members)) {
        if (other !== own && other.name === own.name) other.sender.post(ports.pack(copy));
      }
    }

    close(): void {
      running.thread.world.local(members).delete(this.#member);
      this.#member.receiver.close();
    }

    ref(): this {
      this.#member.receiver.hold(true);
      return this;
    }

    unref(): this {
      this.#member.receiver.hold(false);
      return this;
    }
  }
  targets.defineEventHandler(BroadcastChannel.prototype, 'message');
  targets.defineEventHandler(BroadcastChannel.prototype, 'messageerror');
  return BroadcastChannel;
}
