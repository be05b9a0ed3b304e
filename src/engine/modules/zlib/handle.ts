import type { Z_FlushMode, Z_Strategy } from 'pako';
import { meter, refuse, running } from '../../kernel/index.ts';
import { bytesOf } from '../buffer/codecs.ts';
import { holdThread, onPool } from '../crypto/cpu-work.ts';
import { Codec, type Progress, type Settings } from './codec.ts';

type Write = [
  flush: Z_FlushMode,
  input: ArrayBufferView,
  inputAt: number,
  inputLength: number,
  output: Uint8Array,
  outputAt: number,
  room: number,
];

/** What Node's `zlib.js` expects of its C++ side. Each `write` is one trip to the pool. */
export class ZlibHandle {
  /** Set by `zlib.js`. */
  declare onerror: (message: string, errno: number, code: string) => void;
  readonly #mode: number;
  /** Callbacks run in the context that made the stream, whoever wrote to it. */
  readonly #context = running.thread.context;
  #settings!: Settings;
  /** Where `zlib.js` reads the room and the input that a write left. */
  #state!: Uint32Array;
  #written!: () => void;
  #codec: Codec | undefined;

  constructor(mode: number) {
    this.#mode = mode;
  }

  init(
    windowBits: number,
    level: number,
    memLevel: number,
    strategy: Z_Strategy,
    state: Uint32Array,
    written: () => void,
    dictionary?: ArrayBufferView,
  ): void {
    const bytes = dictionary && bytesOf(dictionary);
    this.#settings = { windowBits, level, memLevel, strategy, dictionary: bytes };
    this.#state = state;
    this.#written = written;
  }

  write(...write: Write): void {
    // The work is done first because its cost depends on what comes out. No one sees it until poll.
    const progress = this.#step(...write);
    onPool('zlib', this.#codec?.compresses ? 'deflate' : 'inflate', progress.ms, () => {
      running.thread.context = this.#context;
      if (this.#report(progress)) this.#written();
    });
  }

  writeSync(...write: Write): void {
    const progress = this.#step(...write);
    holdThread(progress.ms);
    this.#report(progress);
  }

  reset(): void {
    this.#codec = undefined;
  }

  close(): void {
    this.#codec = undefined;
  }

  params(): never {
    return refuse('changing the level of a zlib stream with params');
  }

  #step(...[flush, input, inputAt, inputLength, output, outputAt, room]: Write): Progress {
    // This work takes real time but no steps, so the run's limits are looked at here.
    meter.refuel();
    this.#codec ??= new Codec(this.#mode, this.#settings);
    return this.#codec.step(
      flush,
      bytesOf(input, inputAt, inputAt + inputLength),
      bytesOf(output, outputAt, outputAt + room),
    );
  }

  #report({ error, roomLeft, inputLeft }: Progress): boolean {
    if (error) this.onerror(...error);
    else this.#state.set([roomLeft, inputLeft]);
    return !error;
  }
}
