import type { Line } from '../../trace/index.ts';
import { LATE, within } from '../deadline.ts';
import type { Output } from '../output.ts';

/** How long a silence must last to show that no more output is on its way. */
const QUIET_MS = 300;
/** The same, while the probe's exit mark is known to be on its way. */
const EXIT_MARK_MS = 3000;

/** Reads a process's terminal, which stays open after the exit and may still be delivering. */
export class Terminal {
  /** Resolves if the output passes its limits. */
  readonly flooded: Promise<void>;
  readonly #output: Output;
  #closed = false;
  #onChange: () => void = () => undefined;

  constructor(stream: ReadableStream<string>, output: Output) {
    this.#output = output;
    this.flooded = new Promise((resolve) => {
      const write = (chunk: string) => {
        if (this.#closed) return;
        output.write('terminal', chunk);
        if (output.flooded) resolve();
        this.#onChange();
      };
      const close = () => {
        this.#closed = true;
        this.#onChange();
      };
      // Never cancelled: the client would throw on the next chunk.
      stream.pipeTo(new WritableStream({ write })).then(close, close);
    });
  }

  async drain(exitCode: number, probed: boolean): Promise<void> {
    while (!this.#closed && !this.#output.flooded) {
      const marked = this.#output.longestBlockMs !== null;
      // After a failure, Node's report of it follows the mark.
      if (marked && exitCode === 0) return;
      const changed = new Promise<void>((resolve) => (this.#onChange = resolve));
      if ((await within(probed && !marked ? EXIT_MARK_MS : QUIET_MS, changed)) === LATE) return;
    }
  }

  end(): Line[] {
    this.#closed = true;
    return this.#output.end();
  }
}
