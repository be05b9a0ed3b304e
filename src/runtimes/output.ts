import type { Line } from '../trace/index.ts';
import { markPattern } from './marks.ts';

export const MAX_LINES = 100_000;
const MAX_CHARACTERS = 10_000_000;

/** Where the engine keeps a program's files. Real folders are shown as this, so that runs compare. */
const SHOWN_FOLDER = '/app';

// eslint-disable-next-line no-control-regex -- colour and cursor codes begin with an escape
const TERMINAL_CODES = /\u001b\[[0-?]*[ -/]*[@-~]|\r(?=\n)/g;

type Stream = Line['stream'];
type Source = Stream | 'terminal';

/** Turns a real process's output, in chunks that ignore line ends, into a trace's lines. */
export class Output {
  readonly lines: Line[] = [];
  /** Known once the probe has reported the exit. */
  longestBlockMs: number | null = null;
  /** The process has printed more than the limits allow. */
  flooded = false;
  readonly #marks: RegExp;
  readonly #folder: string;
  readonly #unread: Record<Source, string> = { stdout: '', stderr: '', terminal: '' };
  readonly #unfinished: Record<Stream, string> = { stdout: '', stderr: '' };
  #terminalStream: Stream = 'stdout';
  #characters = 0;

  constructor(token: string, folder: string) {
    this.#marks = markPattern(token);
    this.#folder = folder;
  }

  write(source: Source, chunk: string): void {
    if (this.flooded) return;
    const end = chunk.lastIndexOf('\n') + 1;
    if (end > 0) {
      this.#read(source, this.#unread[source] + chunk.slice(0, end));
      this.#unread[source] = '';
    }
    this.#unread[source] += chunk.slice(end);
    this.#characters += chunk.length;
    if (this.#characters > MAX_CHARACTERS) this.flooded = true;
  }

  /** Takes in the last lines, which may have no line end. */
  end(): Line[] {
    for (const source of ['stdout', 'stderr', 'terminal'] as const) {
      this.#read(source, this.#unread[source]);
    }
    for (const stream of ['stdout', 'stderr'] as const) {
      if (this.#unfinished[stream]) this.#append(stream, '\n');
    }
    return this.lines;
  }

  #read(source: Source, raw: string): void {
    const text = source === 'terminal' ? raw.replace(TERMINAL_CODES, '') : raw;
    let afterExit = false;
    for (const [index, part] of text.split(this.#marks).entries()) {
      if (index % 2 === 0) {
        // The exit mark has a line end of its own, so that it is read without delay.
        const printed = afterExit ? part.slice(1) : part;
        this.#append(source === 'terminal' ? this.#terminalStream : source, printed);
        afterExit = false;
      } else if (part === 'stdout' || part === 'stderr') {
        this.#terminalStream = part;
      } else {
        this.longestBlockMs = Number(part);
        afterExit = true;
      }
    }
  }

  #append(stream: Stream, text: string): void {
    const texts = text.split('\n');
    texts[0] = this.#unfinished[stream] + (texts[0] ?? '');
    this.#unfinished[stream] = texts.pop() ?? '';
    for (const line of texts) {
      if (this.lines.length === MAX_LINES) this.flooded = true;
      else this.lines.push({ stream, text: line.replaceAll(this.#folder, SHOWN_FOLDER) });
    }
  }
}
