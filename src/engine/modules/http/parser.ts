import { refuse, running } from '../../kernel/index.ts';
import { caught } from '../../language/index.ts';
import { bytesOf, decode } from '../buffer/codecs.ts';
import { spend } from '../net/costs.ts';
import type { StreamHandle } from '../net/stream-handle.ts';
import { leavingContext } from '../util/stores-on-resources.ts';
import type { ConnectionsList, Progress } from './connections.ts';
import type { Listener, Llhttp } from './llhttp.ts';

/** Node's files store their callbacks on a parser under these numbers. */
const SLOTS = {
  kOnMessageBegin: 0,
  kOnHeaders: 1,
  kOnHeadersComplete: 2,
  kOnBody: 3,
  kOnMessageComplete: 4,
  kOnExecute: 5,
  kOnTimeout: 6,
};
const REQUEST = 1;
const RESPONSE = 2;
const PAUSED_FOR_UPGRADE = 22;
const STOP = -1;

export interface Parts {
  llhttp: Llhttp;
  toBuffer: (bytes: Uint8Array) => Uint8Array;
  maxHeaderSize: number;
}

/** Node's `src/node_http_parser.cc`. */
export function parserClass({ llhttp, toBuffer, maxHeaderSize }: Parts) {
  class HTTPParser {
    [slot: number]: ((...args: unknown[]) => unknown) | null | undefined;
    #parser = 0;
    #type = REQUEST;
    #context: unknown;
    #connections: ConnectionsList | undefined;
    #handle: StreamHandle | undefined;
    #current: Uint8Array = new Uint8Array();
    #firstLine = '';
    #headers: string[] = [];
    #headerBytes = 0;
    #headerLimit = 0;
    /** Reading straight from the socket, so that each callback is an outermost one. */
    #outermost = false;
    #thrown: { error: unknown } | undefined;
    #failure: [code: string, reason: string] | undefined;
    readonly #progress: Progress = { startedAt: null, hasHeaders: false };

    initialize(type: number, _resource: object, limit = 0, lenient = 0, list?: ConnectionsList) {
      if (lenient) refuse('lenient HTTP parsing');
      this.#type = type;
      this.#parser = llhttp.create(type, this.#listener);
      this.#context = running.thread.context;
      this.#headerLimit = limit || maxHeaderSize;
      this.#connections = list;
      this.#progress.startedAt = running.thread.clock.now;
      list?.members.set(this, this.#progress);
    }

    execute(chunk: ArrayBufferView): unknown {
      return this.#rethrown(this.#run(bytesOf(chunk), false));
    }

    finish(): unknown {
      const result = this.#rethrown(this.#run(undefined, false));
      return typeof result === 'number' ? undefined : result;
    }

    consume(handle: StreamHandle): void {
      this.#handle = handle;
      handle.consume((bytes) => {
        const result = this.#run(bytes, true);
        if (this.#thrown) {
          this.#thrown = undefined;
          return;
        }
        this.#current = bytes;
        const run = () => void this[SLOTS.kOnExecute]?.(result);
        running.thread.io.callback({ api: 'http', name: 'parsed', run, context: this.#context });
      });
    }

    unconsume(): void {
      this.#handle?.consume(undefined);
    }

    getCurrentBuffer(): Uint8Array {
      return toBuffer(this.#current);
    }

    remove(): void {
      this.#connections?.members.delete(this);
    }

    // Node pauses a parser only between reads, and stops the reads too, so there is nothing to do.
    pause(): undefined {
      return undefined;
    }

    resume(): undefined {
      return undefined;
    }

    free(): void {
      this.unconsume();
    }

    #rethrown(result: unknown): unknown {
      const thrown = this.#thrown;
      this.#thrown = undefined;
      if (thrown) throw thrown.error;
      return result;
    }

    #run(bytes: Uint8Array | undefined, outermost: boolean): number | Error {
      const { api } = llhttp;
      const outer = this.#outermost;
      this.#outermost = outermost;
      const [error, taken] = llhttp.execute(this.#parser, bytes);
      this.#outermost = outer;
      if (error === PAUSED_FOR_UPGRADE) api.llhttp_resume_after_upgrade(this.#parser);
      if (!error || error === PAUSED_FOR_UPGRADE || api.llhttp_get_upgrade(this.#parser))
        return taken;
      const [code, reason] = this.#failure ?? [
        llhttp.text(api.llhttp_errno_name(error)),
        llhttp.text(api.llhttp_get_error_reason(this.#parser)),
      ];
      return Object.assign(new Error('Parse Error'), { bytesParsed: taken, code, reason });
    }

    /** Only a piece of body is followed by a drain. A throw stops the parser for good. */
    #call(slot: number, name: string, ...args: unknown[]): number {
      const callback = this[slot];
      if (!callback) return 0;
      const { thread } = running;
      let result = STOP;
      const run = leavingContext(
        () => (result = Number(callback.apply(this, args) ?? 0)),
        (context) => (this.#context = context),
      );
      const outer = thread.context;
      try {
        const skipsDrain = slot !== SLOTS.kOnBody;
        const native = { api: 'http', name, run, context: this.#context, skipsDrain };
        thread.context = this.#context;
        if (this.#outermost) thread.io.callback(native);
        else run();
        if (result === STOP) this.#thrown = { error: undefined };
      } catch (error) {
        this.#thrown = { error: caught(error) };
      }
      thread.context = outer;
      if (this.#thrown) this.#failure = ['HPE_JS_EXCEPTION', 'JS Exception'];
      return result;
    }

    #takeHeaders(): string[] {
      const headers = this.#headers.map((text) => text.replace(/[ \t]+$/, ''));
      this.#headers = [];
      this.#headerBytes = 0;
      return headers;
    }

    readonly #listener: Listener = {
      begin: () => {
        this.#progress.startedAt = running.thread.clock.now;
        this.#progress.hasHeaders = false;
        this.#firstLine = '';
        return this.#call(SLOTS.kOnMessageBegin, 'begin');
      },

      part: (kind, bytes) => {
        if (kind === 'body') {
          return bytes.length > 0 ? this.#call(SLOTS.kOnBody, 'body', toBuffer(bytes)) : 0;
        }
        this.#headerBytes += bytes.length;
        if (this.#headerBytes >= this.#headerLimit) {
          this.#failure = ['HPE_HEADER_OVERFLOW', 'Header overflow'];
          return STOP;
        }
        // Any of these may arrive in pieces.
        const text = decode(bytes, 'latin1');
        const inField = this.#headers.length % 2 === 1;
        if (kind === 'url' || kind === 'status') this.#firstLine += text;
        else if (this.#headers.length === 0 || inField !== (kind === 'field'))
          this.#headers.push(text);
        else this.#headers.push(`${this.#headers.pop() ?? ''}${text}`);
        return 0;
      },

      headersComplete: (statusCode, upgrade, keepAlive) => {
        const { api } = llhttp;
        const parser = this.#parser;
        const isRequest = this.#type === REQUEST;
        spend('parse');
        this.#progress.hasHeaders = true;
        return this.#call(
          SLOTS.kOnHeadersComplete,
          'request',
          api.llhttp_get_http_major(parser),
          api.llhttp_get_http_minor(parser),
          this.#takeHeaders(),
          ...(isRequest
            ? [api.llhttp_get_method(parser), this.#firstLine, undefined, undefined]
            : [undefined, undefined, statusCode, this.#firstLine]),
          upgrade,
          keepAlive,
        );
      },

      complete: () => {
        this.#progress.startedAt = null;
        const trailers = this.#takeHeaders();
        if (trailers.length > 0) this[SLOTS.kOnHeaders]?.(trailers, '');
        return this.#call(SLOTS.kOnMessageComplete, 'complete');
      },
    };
  }
  return Object.assign(HTTPParser, SLOTS, { REQUEST, RESPONSE, kLenientNone: 0, kLenientAll: 1 });
}
