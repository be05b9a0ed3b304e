import { running, type Native } from '../../kernel/index.ts';
import { currentThread, type Arrival, type NodeThread, type Window } from '../../loop/index.ts';

/** How long another thread usually takes to notice a message. */
const LATENCY_MS = 0.05;
/** How far from the usual it is for a message to overtake a worker's earlier output. */
const OVERTAKING_MS = 1;

/** Something that one thread has sent to another. */
export interface Parcel extends Native {
  window: Window;
  task: number;
  /** It came by a worker's own channel, which poll reads before the program's ports. */
  internal: boolean;
  /** The worker's exit, after which nothing follows. */
  last: boolean;
  /** None of the program's code runs for it, so it can travel with the next parcel. */
  silent: boolean;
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
  /** The window of the parcel that `#head` stands for. */
  #offered: Window | undefined;
  readonly #sender: NodeThread;
  readonly #receiver: NodeThread;

  constructor(sender: NodeThread, receiver: NodeThread) {
    this.#sender = sender;
    this.#receiver = receiver;
  }

  send(
    native: Native,
    options: Partial<Pick<Parcel, 'internal' | 'last' | 'silent' | 'recalled' | 'window'>> = {},
  ): void {
    const { internal = false, last = false, silent = false, recalled } = options;
    const { window = this.#window() } = options;
    const { thread } = running;
    const cause = thread.task;
    running.thread = this.#receiver;
    const task =
      running.recorder?.queued('poll', native.api, native.name ?? '', {
        dueAt: window.usualAt,
        cause,
      }) ?? 0;
    running.thread = thread;
    this.#parcels.push({ ...native, window, task, internal, last, silent, recalled });
    if (this.#head && this.#parcels.length === 2 && this.#parcels[0]?.silent) this.#withdraw();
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
    if (first >= 0 && this.#head && unsent.some(({ window }) => window === this.#offered)) {
      this.#withdraw();
      this.#offer(arrivals.polls);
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

  #withdraw(): void {
    if (this.#head) this.#receiver.arrivals.remove(this.#head);
    this.#head = undefined;
  }

  #offer(sentIn: number): void {
    const [first, second] = this.#parcels;
    const parcel = first?.silent ? (second ?? first) : first;
    this.#offered = parcel?.window;
    this.#head = parcel && {
      ...parcel.window,
      task: parcel.task,
      sentIn,
      sender: this.#sender.id,
      holds: false,
      deliver: () => this.#deliver(),
    };
    if (this.#head) this.#receiver.arrivals.add(this.#head);
  }

  #deliver(): void {
    const receiver = this.#receiver;
    if (this.#sender.id < receiver.id) Object.assign(receiver.local(lastHeard), lastHeard());
    const parcels = this.#parcels;
    if (parcels[0]?.silent && parcels.length > 1) this.#run(0);
    const end = parcels.at(-1);
    if (end?.last && parcels.length > 1 && this.#hasArrived(end)) {
      this.#flush();
    } else {
      this.#run(this.#nextIndex());
    }
    this.#offer(receiver.arrivals.polls - 1);
  }

  /**
   * The two channels keep their own orders. Poll reads the worker's first, but what is sent just
   * after it has looked there waits, while a later message does not.
   */
  #nextIndex(): number {
    const parcels = this.#parcels;
    const ownFirst = parcels[0]?.internal;
    if (ownFirst && this.#sender.id < this.#receiver.id) return 0;
    const rival = parcels.find(({ internal, last }) => internal !== ownFirst && !last);
    if (!rival) return 0;
    const { world } = this.#receiver;
    if (ownFirst && !world.choices.decide(false, OVERTAKING_MS)) return 0;
    if (this.#hasArrived(rival)) return parcels.indexOf(rival);
    return ownFirst ? world.choices.giveUp() : 0;
  }

  #run(index: number): void {
    const receiver = this.#receiver;
    const { lastTaskAt } = receiver;
    for (const native of this.#parcels.splice(index, 1))
      receiver.io.run({ native, task: native.task, context: native.context });
    receiver.lastTaskAt = lastTaskAt;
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
