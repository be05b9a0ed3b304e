import { running } from '../../kernel/index.ts';
import { currentThread, type NodeThread } from '../../loop/index.ts';
import { linkTo } from './link.ts';

/** Node reads at least this many messages from a port before it lets the loop go on. */
const BATCH = 1000;

export interface Message {
  /** Makes the value, on the receiving thread. Null is the other end closing. */
  open: (() => unknown) | null;
  arrived: boolean;
  usualAt: number;
}

/** What the program's object for an end does with what arrives. */
export interface Listener {
  message(value: unknown): void;
  closed(): void;
}

/** One end of a message channel. It outlives the `MessagePort` objects that stand for it. */
export class End {
  other: End | null = null;
  owner: NodeThread = currentThread();
  listener: Listener | null = null;
  closed = false;
  #inbox: Message[] = [];
  #read = 0;
  #started = false;
  #holding = false;
  #woken = false;
  #context: unknown = running.thread.context;

  static pair(): [End, End] {
    const ends: [End, End] = [new End(), new End()];
    ends[0].other = ends[1];
    ends[1].other = ends[0];
    return ends;
  }

  get holding(): boolean {
    return this.#holding;
  }

  hold(holding: boolean): void {
    const wanted = holding && !this.closed;
    this.owner.io.handles += Number(wanted) - Number(this.#holding);
    this.#holding = wanted;
  }

  start(started = true): void {
    this.#started = started;
    if (this.#next()?.arrived) this.#wake();
  }

  /** Leaves its thread, inside a message. */
  detach(): void {
    this.hold(false);
    this.#started = false;
    this.listener = null;
  }

  adopt(listener: Listener): void {
    this.owner = currentThread();
    this.listener = listener;
    this.#woken = false;
    this.#context = running.thread.context;
  }

  post(open: Message['open']): void {
    const { other } = this;
    if (!other || other.closed) return;
    const sender = currentThread();
    const message = { open, arrived: other.owner === sender, usualAt: sender.clock.now };
    other.#inbox.push(message);
    if (message.arrived) other.#wake();
    else other.#send(message);
  }

  /** `receiveMessageOnPort`. */
  take(): Message | undefined {
    const message = this.#next();
    if (!message?.open || !(message.arrived || message.usualAt <= this.owner.clock.now))
      return undefined;
    this.#shift();
    return message;
  }

  close(): void {
    if (this.closed) return;
    this.post(null);
    this.hold(false);
    this.closed = true;
    const { listener } = this;
    this.owner.io.close({
      api: 'MessagePort',
      name: 'close',
      context: this.#context,
      run: () => listener?.closed(),
    });
  }

  #next(): Message | undefined {
    return this.#inbox[this.#read];
  }

  #shift(): void {
    if (++this.#read < this.#inbox.length) return;
    this.#inbox = [];
    this.#read = 0;
  }

  #send(message: Message): void {
    const { owner } = this;
    const run = (): void => {
      // The port may have been sent on while this was on its way.
      if (this.owner !== owner) {
        this.#send(message);
        return;
      }
      message.arrived = true;
      if (this.#next() === message && this.#deliverable()) this.#deliver();
      if (this.#next()?.arrived) this.#wake();
    };
    if (owner !== currentThread())
      linkTo(owner).send({ api: 'postMessage', name: 'message', context: this.#context, run });
    else run();
  }

  #deliverable(): boolean {
    const message = this.#next();
    return (
      !this.closed &&
      this.listener !== null &&
      message?.arrived === true &&
      (this.#started || !message.open)
    );
  }

  #deliver(): void {
    const open = this.#next()?.open;
    this.#shift();
    if (open) this.listener?.message(open());
    else this.close();
  }

  #wake(): void {
    if (this.#woken || this.owner !== currentThread()) return;
    this.#woken = true;
    const { io } = this.owner;
    const run = (): void => {
      const limit = Math.max(BATCH, this.#inbox.length - this.#read);
      for (let count = 0; count < limit && this.owner.io === io && this.#deliverable(); count++) {
        io.callback({
          api: 'postMessage',
          name: 'message',
          context: this.#context,
          run: () => this.#deliver(),
        });
      }
      if (this.owner.io !== io) return;
      this.#woken = false;
      if (this.#deliverable()) this.#wake();
    };
    io.ready({ api: 'postMessage', raw: true, run });
  }
}
