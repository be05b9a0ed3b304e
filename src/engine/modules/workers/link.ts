import { running, type Native } from '../../kernel/index.ts';
import {
  currentThread,
  decide,
  type Arrival,
  type NodeThread,
  type Window,
} from '../../loop/index.ts';

/** How long another thread usually takes to notice a message. */
const LATENCY_MS = 0.05;

/** Something that one thread has sent to another. */
export interface Parcel extends Native {
  window: Window;
  task: number;
  /** It came by a worker's own channel, which poll reads before the program's ports. */
  internal: boolean;
  /** The worker's exit, after which nothing follows. */
  last: boolean;
}

/** The sender's clocks when it last heard from its parent. Doubt about time grows from there. */
export const lastHeard = (): { now: number; floor: number; ceiling: number } => {
  const { now, floor, ceiling } = currentThread().clock;
  return { now, floor, ceiling };
};

const linksFrom = (): Map<NodeThread, Link> => new Map();

export function linkTo(receiver: NodeThread, sender = currentThread()): Link {
  const links = sender.local(linksFrom);
  const link = links.get(receiver) ?? new Link(sender, receiver);
  links.set(receiver, link);
  return link;
}

/** All that one thread sends to another, in order. Which poll each reaches is a choice. */
export class Link {
  readonly #parcels: Parcel[] = [];
  #head: Arrival | undefined;
  readonly #sender: NodeThread;
  readonly #receiver: NodeThread;

  constructor(sender: NodeThread, receiver: NodeThread) {
    this.#sender = sender;
    this.#receiver = receiver;
  }

  send(native: Native, { internal = false, last = false } = {}): Window {
    const window = this.#window();
    const cause = running.thread.task;
    running.thread = this.#receiver;
    const task =
      running.recorder?.queued('poll', native.api, native.name ?? '', {
        dueAt: window.usualAt,
        cause,
      }) ?? 0;
    running.thread = this.#sender;
    this.#parcels.push({ ...native, window, task, internal, last });
    if (!this.#head) this.#offer(this.#receiver.arrivals.polls);
    return window;
  }

  #window(): Window {
    const { clock, id } = this.#sender;
    const usual = clock.now + LATENCY_MS - this.#receiver.clock.now;
    // A worker is only ever run as far as its parent has got, so its parent's times are exact to it.
    const since = id > this.#receiver.id ? this.#sender.local(lastHeard) : clock;
    const elapsed = clock.now - since.now;
    const min = Math.max(0, usual - LATENCY_MS - elapsed + (clock.floor - since.floor));
    return this.#receiver.arrivals.window({
      min,
      usual,
      max: usual - elapsed + (clock.ceiling - since.ceiling),
    });
  }

  #offer(sentIn: number): void {
    const [parcel] = this.#parcels;
    this.#head = parcel && {
      ...parcel.window,
      task: parcel.task,
      sentIn,
      holds: false,
      deliver: () => this.#deliver(),
    };
    if (this.#head) this.#receiver.arrivals.add(this.#head);
  }

  #deliver(): void {
    const receiver = this.#receiver;
    if (this.#sender.id < receiver.id) Object.assign(receiver.local(lastHeard), lastHeard());
    const parcels = this.#parcels;
    const end = parcels.at(-1);
    if (end?.last && parcels.length > 1 && this.#hasArrived(end)) {
      this.#flush();
    } else {
      const overtaker = parcels[0]?.internal
        ? undefined
        : parcels.find(({ internal, last }) => internal && !last);
      const index = overtaker && this.#hasArrived(overtaker) ? parcels.indexOf(overtaker) : 0;
      for (const native of parcels.splice(index, 1))
        receiver.io.run({ native, task: native.task, context: native.context });
    }
    // Messages that arrive in the middle of a batch join it.
    this.#offer(-1);
  }

  /** A worker that has already ended has its leftovers delivered with its exit, with no drain between. */
  #flush(): void {
    const receiver = this.#receiver;
    const parcels = this.#parcels.splice(0).sort((a, b) => Number(a.internal) - Number(b.internal));
    for (const parcel of parcels)
      receiver.runTask(parcel.task, parcel.context, [], () => parcel.run());
    receiver.queues.afterCallback();
  }

  #hasArrived({ window, task }: Parcel): boolean {
    const { clock, arrivals, world } = this.#receiver;
    const { moments } = clock;
    const now = clock.moment();
    return decide(moments, world.choices, {
      yes: () => moments.require(window.from, now, Math.floor(window.min)),
      no: () => now.least - arrivals.latest(window) <= moments.room,
      usual: window.usualAt <= clock.now,
      margin: Math.abs(window.usualAt - clock.now) + 1,
      topic: 'arrival',
      about: task,
    });
  }
}
