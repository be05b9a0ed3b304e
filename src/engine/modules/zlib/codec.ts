import * as pako from 'pako';

// Node's `node_zlib_mode`.
const DEFLATE = 1;
const GZIP = 3;
const GUNZIP = 4;
const DEFLATE_RAW = 5;
const INFLATE_RAW = 6;
const UNZIP = 7;
const GZIP_MAGIC = 0x1f;

export interface Settings {
  windowBits: number;
  level: number;
  memLevel: number;
  strategy: pako.Z_Strategy;
  dictionary: Uint8Array | undefined;
}

export interface Progress {
  inputLeft: number;
  roomLeft: number;
  /** Node's CPU time for this step. */
  ms: number;
  error?: [message: string, errno: number, code: string];
}

const CODES: Record<number, string> = {
  [pako.Z_NEED_DICT]: 'Z_NEED_DICT',
  [pako.Z_STREAM_ERROR]: 'Z_STREAM_ERROR',
  [pako.Z_DATA_ERROR]: 'Z_DATA_ERROR',
  [pako.Z_BUF_ERROR]: 'Z_BUF_ERROR',
};

// Milliseconds a megabyte, fitted to Node on repeated bytes, JSON and random bytes. Compressing
// costs 2.2 for the input, and for the output, by level, what matching it took. Data that does not
// shrink takes 17.5 at any level.
const READ_MS = 2.2;
const MATCH_MS = [0, 10, 16, 30, 33, 51, 72, 95, 198, 198];
const STORED_MS = 15.3;
const INFLATE_MS = { input: 2, output: 2.2 };
const CALL_MS = 0.005;

function windowFor(mode: number, bits: number): number {
  if (mode === GZIP || mode === GUNZIP) return bits + 16;
  if (mode === UNZIP) return bits + 32;
  return mode === DEFLATE_RAW || mode === INFLATE_RAW ? -bits : bits;
}

/** One zlib stream, stepped as Node steps it: until its input or its room for output runs out. */
export class Codec {
  readonly compresses: boolean;
  readonly #stream = new pako.ZStream();
  readonly #mode: number;
  readonly #settings: Settings;
  #firstByte: number | undefined;

  constructor(mode: number, settings: Settings) {
    this.#mode = mode;
    this.#settings = settings;
    this.compresses = mode === DEFLATE || mode === GZIP || mode === DEFLATE_RAW;
    const { level, memLevel, strategy, dictionary } = settings;
    const stream = this.#stream;
    const window = windowFor(mode, settings.windowBits);
    if (this.compresses) {
      pako.zlibDeflateInit2(stream, level, 8, window, memLevel, strategy, false);
      if (dictionary && mode !== GZIP) pako.zlibDeflateSetDictionary(stream, dictionary);
    } else {
      pako.zlibInflateInit2(stream, window);
      if (dictionary && mode === INFLATE_RAW) pako.zlibInflateSetDictionary(stream, dictionary);
    }
  }

  step(flush: pako.Z_FlushMode, input: Uint8Array, output: Uint8Array): Progress {
    const stream = Object.assign(this.#stream, {
      input,
      next_in: 0,
      avail_in: input.length,
      output,
      next_out: 0,
      avail_out: output.length,
    });
    this.#firstByte ??= input[0];
    const status = this.compresses ? pako.zlibDeflate(stream, flush) : this.#inflate(flush);
    return {
      inputLeft: stream.avail_in,
      roomLeft: stream.avail_out,
      ms: CALL_MS + this.#cost(input.length - stream.avail_in, output.length - stream.avail_out),
      error: this.#errorFor(status, flush),
    };
  }

  #inflate(flush: pako.Z_FlushMode): number {
    const stream = this.#stream;
    const { dictionary } = this.#settings;
    let status = pako.zlibInflate(stream, flush);
    if (status === pako.Z_NEED_DICT && dictionary) {
      if (pako.zlibInflateSetDictionary(stream, dictionary) !== pako.Z_OK) return status;
      status = pako.zlibInflate(stream, flush);
    }
    // A gzip file may hold several members, and zeros after the last are padding.
    const gzip = this.#mode === GUNZIP || (this.#mode === UNZIP && this.#firstByte === GZIP_MAGIC);
    while (gzip && status === pako.Z_STREAM_END && stream.input[stream.next_in]) {
      pako.zlibInflateReset(stream);
      status = pako.zlibInflate(stream, flush);
    }
    return status;
  }

  #errorFor(status: number, flush: number): Progress['error'] {
    const { avail_out, msg } = this.#stream;
    if (status === pako.Z_STREAM_END) return undefined;
    if (status === pako.Z_OK || status === pako.Z_BUF_ERROR) {
      const cutShort = avail_out !== 0 && flush === pako.Z_FINISH;
      return cutShort ? ['unexpected end of file', pako.Z_BUF_ERROR, 'Z_BUF_ERROR'] : undefined;
    }
    const dictionary = this.#settings.dictionary ? 'Bad dictionary' : 'Missing dictionary';
    const message = status === pako.Z_NEED_DICT ? dictionary : msg || 'zlib error';
    return [message, status, CODES[status] ?? 'Z_ERRNO'];
  }

  #cost(read: number, written: number): number {
    if (!this.compresses) return (read * INFLATE_MS.input + written * INFLATE_MS.output) / 1e6;
    const { total_in, total_out } = this.#stream;
    const matchMs = MATCH_MS[this.#settings.level < 0 ? 6 : this.#settings.level] ?? 0;
    const outputMs = total_out > total_in * 0.6 ? Math.min(STORED_MS, matchMs) : matchMs;
    return (read * READ_MS + written * outputMs) / 1e6;
  }
}
