import { running, type World } from '../../kernel/index.ts';
import { decode, encode } from '../buffer/codecs.ts';

/** The parser's reports. Each returns 0 to go on. */
export interface Listener {
  begin(): number;
  part(kind: 'url' | 'status' | 'field' | 'value' | 'body', bytes: Uint8Array): number;
  headersComplete(statusCode: number, upgrade: boolean, keepAlive: boolean): number;
  complete(): number;
}

type Exports = Record<
  | 'malloc'
  | 'free'
  | `llhttp_${'alloc' | 'free' | 'execute' | 'finish' | 'errno_name' | 'resume_after_upgrade'}`
  | `llhttp_get_${'error_pos' | 'error_reason' | 'method' | 'http_major' | 'http_minor' | 'upgrade'}`,
  (...args: number[]) => number
> & { memory: WebAssembly.Memory };

/** llhttp, the parser inside Node, in the WebAssembly build that Node carries for `fetch`. */
export class Llhttp {
  readonly module: WebAssembly.Module;
  readonly #listeners = new Map<number, Listener>();
  #exports: Exports | undefined;
  #world: World | undefined;
  #depth = 0;

  constructor(base64: string) {
    this.module = new WebAssembly.Module(encode(base64, 'base64') as Uint8Array<ArrayBuffer>);
  }

  /** One instance serves every run, unless a run ended in the middle of a call to it. */
  get api(): Exports {
    if (this.#world !== running.thread.world) {
      this.#world = running.thread.world;
      if (this.#depth > 0) this.#exports = undefined;
      for (const parser of this.#listeners.keys()) this.#exports?.llhttp_free(parser);
      this.#listeners.clear();
      this.#depth = 0;
    }
    return (this.#exports ??= this.#instantiate());
  }

  create(type: number, listener: Listener): number {
    const parser = this.api.llhttp_alloc(type);
    this.#listeners.set(parser, listener);
    return parser;
  }

  /** Returns llhttp's error number and how many bytes it took. With no bytes, the input has ended. */
  execute(parser: number, bytes: Uint8Array | undefined): [error: number, taken: number] {
    const { api } = this;
    const length = bytes?.length ?? 0;
    const start = api.malloc(length + 1);
    this.#depth++;
    if (bytes) this.#bytes(start, length).set(bytes);
    const error = bytes ? api.llhttp_execute(parser, start, length) : api.llhttp_finish(parser);
    this.#depth--;
    api.free(start);
    return [error, error && bytes ? api.llhttp_get_error_pos(parser) - start : length];
  }

  text(start: number): string {
    const bytes = new Uint8Array(this.api.memory.buffer, start);
    return decode(bytes.subarray(0, bytes.indexOf(0)), 'latin1');
  }

  #bytes(start: number, length: number): Uint8Array {
    return new Uint8Array(this.api.memory.buffer, start, length);
  }

  #instantiate(): Exports {
    const of = (parser: number) => this.#listeners.get(parser) as Listener;
    const part =
      (kind: Parameters<Listener['part']>[0]) => (parser: number, at: number, length: number) =>
        of(parser).part(kind, this.#bytes(at, length));
    const env = {
      wasm_on_message_begin: (parser: number) => of(parser).begin(),
      wasm_on_url: part('url'),
      wasm_on_status: part('status'),
      wasm_on_header_field: part('field'),
      wasm_on_header_value: part('value'),
      wasm_on_headers_complete: (parser: number, status: number, upgrade: number, keep: number) =>
        of(parser).headersComplete(status, upgrade > 0, keep > 0),
      wasm_on_body: part('body'),
      wasm_on_message_complete: (parser: number) => of(parser).complete(),
    };
    return new WebAssembly.Instance(this.module, { env }).exports as unknown as Exports;
  }
}
