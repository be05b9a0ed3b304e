import { hmac } from '@noble/hashes/hmac.js';
import type { Transform } from 'node:stream';
import type { Internals } from '../../library/bundle.ts';
import { nodeError } from '../base/node-error.ts';
import { findAlgorithm, type Algorithm } from './algorithms.ts';
import type { Arguments } from './arguments.ts';
import { holdThread } from './cpu-work.ts';

const CALL_MS = 0.0007;
const VIEWS = ['Buffer', 'TypedArray', 'DataView'];

interface Running {
  update(bytes: Uint8Array): unknown;
  digest(): Uint8Array;
  clone(): Running;
}

function charge({ megabyteMs }: Algorithm, bytes: number): void {
  holdThread(CALL_MS + (megabyteMs * bytes) / 1e6);
}

function digestClasses(library: Internals, given: Arguments) {
  const LazyTransform = library.require('internal/streams/lazy_transform') as typeof Transform;

  class Digest extends LazyTransform {
    readonly #algorithm: Algorithm;
    #state: Running | null;

    constructor(algorithm: Algorithm, state: Running, options?: object) {
      super(options);
      this.#algorithm = algorithm;
      this.#state = state;
      charge(algorithm, 0);
    }

    static parts(digest: Digest): [Algorithm, Running] {
      if (!digest.#state) throw new given.codes.ERR_CRYPTO_HASH_FINALIZED();
      return [digest.#algorithm, digest.#state];
    }

    update(data: unknown, encoding?: string): this {
      const [algorithm, state] = Digest.parts(this);
      const bytes = given.bytes(data, 'data', encoding, VIEWS);
      charge(algorithm, bytes.length);
      state.update(bytes);
      return this;
    }

    digest(encoding?: string): Buffer | string {
      if (!this.#state && this instanceof Hmac) return given.output(new Uint8Array(), encoding);
      const [algorithm, state] = Digest.parts(this);
      charge(algorithm, 0);
      this.#state = null;
      return given.output(state.digest(), encoding);
    }

    override _transform(chunk: unknown, encoding: string, done: () => void): void {
      this.update(chunk, encoding);
      done();
    }

    // Ending the stream does not finalize it: `digest` still works after a pipeline.
    override _flush(done: () => void): void {
      if (this.#state) this.push(given.output(this.#state.clone().digest()));
      done();
    }
  }

  class Hash extends Digest {
    copy(options?: object): Hash {
      const [algorithm, state] = Digest.parts(this);
      return new Hash(algorithm, state.clone(), options);
    }
  }

  class Hmac extends Digest {}

  return { Hash, Hmac };
}

/** Hashes and HMACs, which run on the calling thread. */
export function digestFunctions(library: Internals, given: Arguments) {
  // Made on first use, since they are streams and most programs that use `crypto` need none.
  let made: ReturnType<typeof digestClasses> | undefined;
  const classes = () => (made ??= digestClasses(library, given));

  return {
    createHash(name: string, options?: object): object {
      given.check.validateString(name, 'algorithm');
      const algorithm = findAlgorithm(name);
      if (!algorithm) throw new Error('Digest method not supported');
      return new (classes().Hash)(algorithm, algorithm.hash.create(), options);
    },

    createHmac(name: string, key: unknown, options?: { encoding?: string }): object {
      given.check.validateString(name, 'hmac');
      const expected = ['ArrayBuffer', ...VIEWS, 'KeyObject', 'CryptoKey'];
      const secret = given.bytes(key, 'key', options?.encoding, expected);
      const algorithm = digestNamed(name);
      return new (classes().Hmac)(algorithm, hmac.create(algorithm.hash, secret), options);
    },

    hash(name: string, input: unknown, output?: string | { outputEncoding?: string }) {
      given.check.validateString(name, 'algorithm');
      const bytes = given.bytes(input, 'input', undefined, VIEWS);
      const algorithm = findAlgorithm(name);
      if (!algorithm)
        throw nodeError(
          Error,
          'ERR_OSSL_EVP_UNSUPPORTED',
          `Digest method ${name} is not supported`,
        );
      charge(algorithm, bytes.length);
      const encoding = typeof output === 'object' ? output.outputEncoding : output;
      return given.output(algorithm.hash(bytes), encoding ?? 'hex');
    },

    timingSafeEqual(first: unknown, second: unknown): boolean {
      const one = given.binary(first, 'buf1');
      const other = given.binary(second, 'buf2');
      if (one.length === other.length) return given.Buffer.compare(one, other) === 0;
      throw nodeError(
        RangeError,
        'ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH',
        'Input buffers must have the same byte length',
      );
    },
  };
}

export function digestNamed(name: string): Algorithm {
  const algorithm = findAlgorithm(name);
  if (algorithm) return algorithm;
  throw nodeError(TypeError, 'ERR_CRYPTO_INVALID_DIGEST', `Invalid digest: ${name}`);
}
