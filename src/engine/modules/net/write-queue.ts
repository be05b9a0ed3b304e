import { spend } from './costs.ts';
import type { Endpoint } from './endpoint.ts';
import { EAGAIN, ECANCELED } from './errno.ts';

interface Write {
  rest: Uint8Array;
  status: number;
  done: (status: number) => void;
}

/** Writes that the operating system had no room for (libuv's `write_queue`). */
export class WriteQueue {
  readonly #waiting: Write[] = [];
  readonly #finished: Write[] = [];

  get bytes(): number {
    return this.#waiting.reduce((sum, { rest }) => sum + rest.length, 0);
  }

  get empty(): boolean {
    return this.#waiting.length === 0;
  }

  add(rest: Uint8Array, done: Write['done']): void {
    this.#waiting.push({ rest, status: 0, done });
  }

  /** Hands over as much as there is room for. */
  flush(endpoint: Endpoint): void {
    for (let write = this.#waiting[0]; write; write = this.#waiting[0]) {
      const count = endpoint.write(write.rest);
      if (count === EAGAIN) return;
      spend('write', Math.max(count, 0));
      if (count < 0) write.status = count;
      else write.rest = write.rest.subarray(count);
      if (count >= 0 && write.rest.length > 0) return;
      this.#finished.push(write);
      this.#waiting.shift();
    }
  }

  cancel(): void {
    for (const write of this.#waiting.splice(0))
      this.#finished.push({ ...write, status: ECANCELED });
  }

  report(): void {
    for (const { done, status } of this.#finished.splice(0)) done(status);
  }
}
