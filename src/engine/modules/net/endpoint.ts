import { meter } from '../../kernel/index.ts';
import { EAGAIN, ECONNRESET, EOF, EPIPE } from './errno.ts';
import { ERR, HUP, IN, OUT } from './poller.ts';

export type Transport = 'tcp' | 'unix';

/**
 * How many unread bytes Linux holds for one direction, and how few there must be before a waiting
 * writer is woken. Real limits vary with the machine's settings and grow with use.
 */
const BUFFERS = {
  tcp: { full: 3_900_000, writable: 2_600_000 },
  unix: { full: 219_264, writable: 53_248 },
};

/** One end of a connection, as the operating system keeps it. */
export class Endpoint {
  /** Told whenever `events` may have changed. */
  onChange: (() => void) | undefined;
  readonly transport: Transport;
  #peer: Endpoint = this;
  #inbox: Uint8Array[] = [];
  #first = 0;
  #unread = 0;
  /** Reported once, by the next read or write. */
  #error = 0;
  #peerEnded = false;
  #ended = false;
  #broken = false;
  #closed = false;

  constructor(transport: Transport) {
    this.transport = transport;
  }

  static pair(transport: Transport): [Endpoint, Endpoint] {
    const [a, b] = [new Endpoint(transport), new Endpoint(transport)];
    a.#peer = b;
    b.#peer = a;
    return [a, b];
  }

  events(): number {
    const hungUp = this.#broken || (this.#ended && this.#peerEnded);
    const writable = hungUp || this.#peer.#unread <= BUFFERS[this.transport].writable;
    return (
      (this.#unread > 0 || this.#peerEnded || this.#broken ? IN : 0) |
      (writable ? OUT : 0) |
      (this.#error ? ERR : 0) |
      (hungUp ? HUP : 0)
    );
  }

  /** Returns how many bytes were accepted, or a negative error. */
  write(bytes: Uint8Array): number {
    if (this.#broken || this.#ended) return (this.transport === 'tcp' && this.takeError()) || EPIPE;
    const peer = this.#peer;
    if (bytes.length === 0) return 0;
    if (peer.#closed) {
      // TCP learns that the other end has gone only from the reply to this write.
      this.#break(EPIPE);
      return bytes.length;
    }
    const count = Math.min(bytes.length, BUFFERS[this.transport].full - peer.#unread);
    if (count === 0) return EAGAIN;
    meter.allocate(count);
    peer.#inbox.push(bytes.slice(0, count));
    peer.#unread += count;
    peer.onChange?.();
    return count;
  }

  /** Returns up to `limit` bytes, or a negative error, which may be `EOF`. */
  read(limit: number): Uint8Array | number {
    if (this.#unread === 0) {
      if (this.#peerEnded && this.transport === 'tcp') return EOF;
      return this.takeError() || (this.#broken || this.#peerEnded ? EOF : EAGAIN);
    }
    const bytes = new Uint8Array(Math.min(limit, this.#unread));
    for (let filled = 0; filled < bytes.length;) {
      const part = this.#inbox[this.#first] as Uint8Array;
      const count = Math.min(part.length, bytes.length - filled);
      bytes.set(count < part.length ? part.subarray(0, count) : part, filled);
      filled += count;
      if (count < part.length) this.#inbox[this.#first] = part.subarray(count);
      else this.#first++;
    }
    if (this.#first * 2 >= this.#inbox.length) {
      this.#inbox.splice(0, this.#first);
      this.#first = 0;
    }
    this.#unread -= bytes.length;
    meter.allocate(-bytes.length);
    this.#peer.onChange?.();
    return bytes;
  }

  takeError(): number {
    const error = this.#error;
    this.#error = 0;
    return error;
  }

  /** Sends FIN. */
  shutdown(): void {
    if (this.#ended || this.#broken) return;
    this.#ended = this.#peer.#peerEnded = true;
    this.#peer.onChange?.();
    this.onChange?.();
  }

  /** Closing with bytes still unread resets the connection, as `reset` does. */
  close(reset = false): void {
    const peer = this.#peer;
    const abrupt = reset || this.#unread > 0;
    this.onChange = undefined;
    this.#closed = true;
    meter.allocate(-this.#unread);
    this.#inbox = [];
    this.#unread = 0;
    if (this.transport === 'unix') peer.#break(abrupt ? ECONNRESET : 0);
    else if (abrupt) peer.#break(peer.#peerEnded ? EPIPE : ECONNRESET);
    else this.shutdown();
  }

  #break(error: number): void {
    if (this.#broken) return;
    this.#broken = true;
    this.#error = error;
    this.onChange?.();
  }
}
