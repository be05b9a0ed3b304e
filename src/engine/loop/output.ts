import type { Line, Queue } from '../../trace/index.ts';
import { halt, running } from '../kernel/index.ts';

/** What a run has printed, in whole lines. */
export class Output {
  readonly lines: Line[] = [];
  #characters = 0;
  readonly #partial = { stdout: '', stderr: '' };
  readonly #onLine: ((line: Line) => void) | undefined;

  constructor(onLine?: (line: Line) => void) {
    this.#onLine = onLine;
  }

  write(stream: Line['stream'], text: string, queue: Queue): void {
    const { lines, outputCharacters } = running.limits;
    const room = outputCharacters - this.#characters;
    this.#characters += text.length;
    const kept = text.length > room ? text.slice(0, room) : text;
    let from = 0;
    for (let to; (to = kept.indexOf('\n', from)) >= 0; from = to + 1) {
      if (this.lines.length >= lines) this.#overflow(`${String(lines)} lines`);
      const whole = this.#partial[stream] + kept.slice(from, to);
      this.#partial[stream] = '';
      this.#add({ stream, text: whole, queue });
    }
    this.#partial[stream] += kept.slice(from);
    if (text.length > room) this.#overflow(`${String(outputCharacters)} characters`);
  }

  /** Takes text with no line ending as a last line. */
  close(): void {
    for (const stream of ['stdout', 'stderr'] as const) {
      const text = this.#partial[stream];
      this.#partial[stream] = '';
      if (text) this.#add({ stream, text });
    }
  }

  #add(line: Line): void {
    const index = this.lines.push(line) - 1;
    const { recorder } = running;
    recorder?.emit({ type: 'output', index, site: recorder.site });
    recorder?.renew();
    this.#onLine?.(line);
  }

  #overflow(limit: string): never {
    return halt({
      kind: 'output',
      message: `A flood of output: the program printed ${limit} and had not finished.`,
    });
  }
}
