import { running } from '../../kernel/index.ts';
import { spend } from './costs.ts';
import type { Endpoint } from './endpoint.ts';
import { EAGAIN, ECANCELED, ENOTCONN, EOF, EPIPE } from './errno.ts';
import { beginRequest, Handle } from './handle.ts';
import { currentPoller, ERR, HUP, IN, OUT, type Watcher } from './poller.ts';
import { WriteQueue } from './write-queue.ts';

export interface Request {
  oncomplete(...args: unknown[]): void;
}

/** Numbers that pass between a handle and Node's files outside of arguments. */
export const streamBaseState = new Int32Array(5);
export const SLOTS = {
  kReadBytesOrError: 0,
  kArrayBufferOffset: 1,
  kBytesWritten: 2,
  kLastWriteWasAsync: 3,
  kLastWriteErr: 4,
};

const READ_SIZE = 65536;
const READS_PER_POLL = 32;

/** A connected stream, following libuv's `src/unix/stream.c`. */
export abstract class StreamHandle extends Handle {
  bytesRead = 0;
  bytesWritten = 0;
  #onread: ((buffer?: ArrayBufferLike) => unknown) | undefined;
  #consumer: ((bytes: Uint8Array) => void) | undefined;
  #userBuffer: Uint8Array | undefined;
  #endpoint: Endpoint | undefined;
  #connected: ((status: number) => void) | undefined;
  #connectError = 0;
  #shutDown: ((status: number) => void) | undefined;
  #readable = false;
  #writable = false;
  #reading = false;
  #fed = false;
  #resets = false;
  readonly #writes = new WriteQueue();
  readonly #watcher: Watcher = {
    wanted: 0,
    registered: 0,
    events: () => this.events(),
    deliver: (events) => {
      this.deliver(events);
    },
  };

  get isStreamBase(): boolean {
    return true;
  }

  get onread() {
    return this.#onread;
  }

  set onread(callback) {
    this.#onread = callback;
  }

  get writeQueueSize(): number {
    return this.#writes.bytes;
  }

  /** Gives the bytes to an HTTP parser in place of `onread`. */
  consume(consumer: ((bytes: Uint8Array) => void) | undefined): void {
    this.#consumer = consumer;
  }

  useUserBuffer(buffer: Uint8Array): void {
    this.#userBuffer = buffer;
  }

  readStart(): number {
    if (!this.#readable || this.closing) return ENOTCONN;
    this.#reading = true;
    currentPoller().start(this.#watcher, IN);
    this.setActive(true);
    return 0;
  }

  readStop(): number {
    if (!this.#reading) return 0;
    this.#reading = false;
    currentPoller().stop(this.#watcher, IN);
    this.setActive(false);
    return 0;
  }

  /** The end of the stream is sent, and reported, in the pending phase or after the last write. */
  shutdown(request: Request): number {
    if (!this.#writable || this.closing) return ENOTCONN;
    this.#writable = false;
    const finish = beginRequest('socket.end', 'shutdown');
    this.#shutDown = (status) => {
      finish(() => {
        request.oncomplete(status);
      });
    };
    if (this.#writes.empty) this.#feed();
    return 0;
  }

  reset(done: () => void): number {
    this.#resets = true;
    this.close(done);
    return 0;
  }

  /** Returns a status when the write is over at once. Otherwise `request` hears of it later. */
  protected write(request: Request, bytes: Uint8Array): number | undefined {
    streamBaseState[SLOTS.kBytesWritten] = bytes.length;
    this.bytesWritten += bytes.length;
    if (!this.#endpoint || !this.#writable) return EPIPE;
    const count = this.#writes.empty ? this.#endpoint.write(bytes) : EAGAIN;
    spend('write', Math.max(count, 0));
    if (count === bytes.length) return 0;
    if (count < 0 && count !== EAGAIN) return count;
    const finish = beginRequest('socket.write', 'written');
    this.#writes.add(bytes.subarray(Math.max(count, 0)), (status) => {
      finish(() => {
        request.oncomplete(status);
      });
    });
    currentPoller().start(this.#watcher, OUT);
    return undefined;
  }

  protected attach(endpoint: Endpoint): void {
    const poller = currentPoller();
    this.#endpoint = endpoint;
    this.#readable = this.#writable = true;
    this.opened();
    endpoint.onChange = () => {
      poller.wake(this.#watcher);
    };
  }

  /** `early` is a failure that the system call itself gave, which libuv saves for pending. */
  protected connecting(request: Request, error: number, early: boolean): void {
    const finish = beginRequest('net.connect', 'connect');
    this.#connectError = error;
    this.#connected = (status) => {
      finish(() => {
        request.oncomplete(status, this, request, status === 0, status === 0);
      });
    };
    if (early) this.#feed();
    else currentPoller().start(this.#watcher, OUT);
  }

  protected watcher(): Watcher {
    return this.#watcher;
  }

  protected events(): number {
    return this.#connectError ? ERR | HUP : (this.#endpoint?.events() ?? 0);
  }

  protected deliver(events: number): void {
    if (this.#connected) {
      currentPoller().stop(this.#watcher, OUT);
      this.#finishConnecting(this.#connectError || (this.#endpoint?.takeError() ?? 0));
      return;
    }
    if (events & (IN | ERR | HUP)) this.#read();
    if (this.closing || !this.#endpoint || !(events & (OUT | ERR | HUP))) return;
    this.#writes.flush(this.#endpoint);
    this.#writes.report();
    if (this.#writes.empty) this.#drain();
  }

  protected release(): void {
    this.#reading = false;
    if (this.#endpoint) spend('close');
    this.#endpoint?.close(this.#resets);
  }

  protected cancel(): void {
    this.#finishConnecting(ECANCELED);
    this.#writes.cancel();
    this.#writes.report();
    this.#drain();
  }

  #finishConnecting(status: number): void {
    const connected = this.#connected;
    this.#connected = undefined;
    connected?.(status);
  }

  #feed(): void {
    if (this.#fed) return;
    this.#fed = true;
    const run = () => {
      this.#fed = false;
      if (!this.closing) this.deliver(OUT);
    };
    running.thread.io.pending({ api: 'socket', raw: true, run });
  }

  #drain(): void {
    if (!this.closing) currentPoller().stop(this.#watcher, OUT);
    const shutDown = this.#shutDown;
    if (!shutDown) return;
    this.#shutDown = undefined;
    if (!this.closing) this.#endpoint?.shutdown();
    shutDown(this.closing ? ECANCELED : 0);
  }

  #read(): void {
    for (let round = 0; round < READS_PER_POLL && this.#reading && this.#endpoint; round++) {
      const size = this.#userBuffer?.length ?? READ_SIZE;
      const result = this.#endpoint.read(size);
      if (result === EAGAIN) return;
      if (typeof result === 'number') {
        this.readStop();
        if (result !== EOF) this.#readable = this.#writable = false;
        this.#hand(result === EOF ? 'end' : 'error', result);
        return;
      }
      spend('read', result.length);
      this.bytesRead += result.length;
      this.#userBuffer?.set(result);
      if (this.#consumer) this.#consumer(result);
      else this.#hand('data', result.length, result.buffer);
      // A short read means that there is no more, so the end of the stream waits for another poll.
      if (result.length < size) return;
    }
  }

  #hand(name: string, count: number, buffer?: ArrayBufferLike): void {
    this.enter(name, () => {
      streamBaseState[SLOTS.kReadBytesOrError] = count;
      const next = this.#onread?.call(this, buffer);
      if (next instanceof Uint8Array) this.#userBuffer = next;
    });
  }
}
