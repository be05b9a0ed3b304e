import { abandon, CONTENTION, running } from '../../kernel/index.ts';
import { currentThread, MESSAGE_BATCH, type NodeThread, type Window } from '../../loop/index.ts';
import { linkTo } from './link.ts';
import { nextPlace, wakePort } from './port-scan.ts';

/** When a worker that was run ahead of its parent last began a callback that no message caused. */
export const ranAhead = (): { until: number } => ({ until: 0 });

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
  #everStarted = false;
  #holding = false;
  #place = nextPlace();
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
    this.#everStarted ||= started;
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
    this.#place.vacated = true;
    this.#place = nextPlace();
    this.#context = running.thread.context;
  }

  post(open: Message['open'], window?: Window): void {
    const { other } = this;
    if (!other) return;
    const sender = currentThread();
    const tooLate = other.#everStarted && sender.clock.now < other.owner.local(ranAhead).until;
    // It should have been heard before that callback, so the threads must go in step after all.
    if (open && tooLate) abandon(CONTENTION);
    if (other.closed) return;
    const message = { open, arrived: other.owner === sender, usualAt: sender.clock.now };
    other.#inbox.push(message);
    if (message.arrived) other.#wake();
    else other.#send(message, window);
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
    this.hold(false);
    this.closed = this.#place.vacated = true;
    const { listener } = this;
    const run = (): void => {
      this.disentangle();
      listener?.closed();
    };
    this.owner.io.close({ api: 'MessagePort', name: 'close', context: this.#context, run });
  }

  /** Tells the other end. `window` says when it hears, if this thread's clock does not. */
  disentangle(window?: Window): void {
    this.closed = true;
    this.post(null, window);
    this.other = null;
  }

  #next(): Message | undefined {
    return this.#inbox[this.#read];
  }

  #shift(): void {
    if (++this.#read < this.#inbox.length) return;
    this.#inbox = [];
    this.#read = 0;
  }

  #send(message: Message, window?: Window): void {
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
    const recalled = (): boolean => {
      if (message.open) this.#inbox.splice(this.#inbox.lastIndexOf(message), 1);
      return !message.open;
    };
    const native = { api: 'postMessage', name: 'message', context: this.#context, run };
    if (owner === currentThread()) run();
    else linkTo(owner).send(native, { recalled, window });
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
    if (running.rules.storesOnResources) this.#context = running.thread.context;
  }

  #wake(): void {
    if (this.owner === currentThread()) wakePort(this.#place, () => this.#readBatch());
  }

  #readBatch(): void {
    const { io } = currentThread();
    const limit = Math.max(MESSAGE_BATCH, this.#inbox.length - this.#read);
    const mine = (): boolean => this.owner.io === io && this.#deliverable();
    for (let count = 0; count < limit && mine(); count++) {
      io.callback({
        api: 'postMessage',
        name: 'message',
        context: this.#context,
        run: () => this.#deliver(),
      });
    }
    if (mine()) this.#wake();
  }
}
