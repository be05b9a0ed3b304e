import { running, type Native } from '../../kernel/index.ts';
import { currentThread, type Arrival, type NodeThread, type Window } from '../../loop/index.ts';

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
  /** Called if it turns out never to have been sent. Returns true to be sent all the same. */
  recalled?: () => boolean;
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

  send(
    native: Native,
    options: Partial<Pick<Parcel, 'internal' | 'last' | 'recalled' | 'window'>> = {},
  ): void {
    const { internal = false, last = false, recalled, window = this.#window() } = options;
    const { thread } = running;
    const cause = thread.task;
    running.thread = this.#receiver;
    const task =
      running.recorder?.queued('poll', native.api, native.name ?? '', {
        dueAt: window.usualAt,
        cause,
      }) ?? 0;
    running.thread = thread;
    this.#parcels.push({ ...native, window, task, internal, last, recalled });
    if (!this.#head) this.#offer(this.#receiver.arrivals.polls);
  }

  /**
   * The sender is being stopped, but has been run ahead of that time. Takes back what it had not
   * sent by now, and returns those parcels' names.
   */
  recall(): (string | undefined)[] {
    const { arrivals } = this.#receiver;
    const first = this.#parcels.findIndex((parcel) => !this.#hasArrived(parcel));
    const unsent = first < 0 ? [] : this.#parcels.splice(first);
    if (first === 0 && this.#head) {
      arrivals.remove(this.#head);
      this.#head = undefined;
    }
    for (const parcel of unsent) {
      running.recorder?.emit({ type: 'cancelled', task: parcel.task });
      if (parcel.recalled?.())
        this.send(parcel, { window: arrivals.window({ min: 0, usual: 1, max: 3 }) });
    }
    return unsent.map(({ name }) => name);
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
    return this.#receiver.arrivals.hasEnded(window, task);
  }
}
