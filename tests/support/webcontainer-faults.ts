import { setTimeout as sleep } from 'node:timers/promises';

/** Ways in which the hosted service is known, or feared, to behave. */
export type Fault =
  'split-output' | 'output-after-exit' | 'wrong-order' | 'unkillable' | 'hangs' | 'no-require';

export type Send = (message: { text: string } | { exit: number }) => void;

/** Faults that hold a process's output back, and deliver it their own way once it has ended. */
export const DELIVERIES: Partial<
  Record<Fault, (text: string, exit: number, send: Send) => unknown>
> = {
  'split-output'(text, exit, send) {
    const coloured = `\u001b[?25l${text.replace(/[a-z]+/g, '\u001b[33m$&\u001b[39m')}\u001b[0K`;
    for (const piece of coloured.match(/.{1,3}/gsu)!) send({ text: piece });
    send({ exit });
  },

  async 'output-after-exit'(text, exit, send) {
    send({ exit });
    await sleep(600);
    send({ text });
  },

  'wrong-order'(text, exit, send) {
    // Swaps the first two lines of stdout.
    send({ text: text.replace(/(:stdout>.*\r\n)(.*?)(:stdout>.*\r\n)/, '$3$2$1') });
    send({ exit });
  },
};
