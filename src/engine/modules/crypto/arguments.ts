import type { Internals } from '../../library/bundle.ts';
import { bytesOf } from '../buffer/codecs.ts';

type Check = (value: unknown, name: string, min?: number, max?: number) => void;
type ErrorClass = new (...details: unknown[]) => Error;

type Validators = Record<
  `validate${'Function' | 'Int32' | 'Integer' | 'Number' | 'Object' | 'String' | 'Uint32'}`,
  Check
>;

type Codes = Record<
  | 'ERR_CRYPTO_HASH_FINALIZED'
  | 'ERR_CRYPTO_SCRYPT_INVALID_PARAMETER'
  | 'ERR_INCOMPATIBLE_OPTION_PAIR'
  | 'ERR_INVALID_ARG_TYPE'
  | 'ERR_OUT_OF_RANGE',
  ErrorClass
>;

const BINARY = ['ArrayBuffer', 'Buffer', 'TypedArray', 'DataView'];

/** Checks and converts what a program passes to `crypto`, with Node's own errors. */
export class Arguments {
  readonly check: Validators;
  readonly codes: Codes;
  readonly Buffer: typeof Buffer;

  constructor(library: Internals) {
    this.check = library.require('internal/validators') as Validators;
    this.codes = (library.require('internal/errors') as { codes: Codes }).codes;
    this.Buffer = (library.require('buffer') as { Buffer: typeof Buffer }).Buffer;
  }

  /** A view of binary data, not a copy. */
  binary(value: unknown, name: string, expected = BINARY): Uint8Array {
    if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return bytesOf(value);
    throw new this.codes.ERR_INVALID_ARG_TYPE(name, expected, value);
  }

  bytes(value: unknown, name: string, encoding?: string, expected = BINARY): Uint8Array {
    if (typeof value !== 'string') return this.binary(value, name, ['string', ...expected]);
    return this.Buffer.from(value, this.#known(encoding));
  }

  /** Text in `encoding`, or a Buffer when there is none. */
  output(bytes: Uint8Array, encoding?: string): Buffer | string {
    const buffer = this.Buffer.from(bytes.slice().buffer);
    const known = this.#known(encoding);
    return known ? buffer.toString(known) : buffer;
  }

  #known(encoding = ''): BufferEncoding | undefined {
    return this.Buffer.isEncoding(encoding) ? encoding : undefined;
  }
}
