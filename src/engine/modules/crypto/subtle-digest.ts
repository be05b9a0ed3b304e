import type { Internals } from '../../library/bundle.ts';
import type { Arguments } from './arguments.ts';
import { onPool } from './cpu-work.ts';
import { digestNamed } from './digests.ts';

type Named = string | { name: string };

/** `crypto.subtle.digest`, which is one trip to the pool. */
export function subtleDigest(library: Internals, given: Arguments) {
  const job = (algorithm: Named, data: unknown): Promise<ArrayBuffer> =>
    new Promise((resolve) => {
      const name = typeof algorithm === 'object' ? algorithm.name : algorithm;
      if (!/^SHA-(1|256|384|512)$/i.test(name)) {
        const Exception = library.global('DOMException') as typeof DOMException;
        throw new Exception('Unrecognized algorithm name', 'NotSupportedError');
      }
      const { hash, megabyteMs } = digestNamed(name.replace('-', '').toLowerCase());
      const bytes = given.binary(data, 'data');
      const { buffer } = Uint8Array.from(hash(bytes));
      onPool('crypto.subtle.digest', 'digest', (megabyteMs * bytes.length) / 1e6, () => {
        resolve(buffer);
      });
    });

  // Before Node 26, the result passes through two async functions.
  return function digest(algorithm: Named, data: unknown): Promise<ArrayBuffer> {
    return library.major < 26 ? job(algorithm, data).then().then() : job(algorithm, data);
  };
}
