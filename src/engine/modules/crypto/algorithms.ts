import { md5, ripemd160, sha1 } from '@noble/hashes/legacy.js';
import { sha224, sha256, sha384, sha512, sha512_224, sha512_256 } from '@noble/hashes/sha2.js';
import { sha3_224, sha3_256, sha3_384, sha3_512 } from '@noble/hashes/sha3.js';
import type { CHash } from '@noble/hashes/utils.js';
import { refuse } from '../../kernel/index.ts';

export interface Algorithm {
  name: string;
  hash: CHash;
  /** CPU milliseconds in Node, for a megabyte and for a thousand rounds of PBKDF2. */
  megabyteMs: number;
  thousandRoundsMs: number;
}

function family(hashes: Record<string, CHash>, megabyteMs: number, thousandRoundsMs: number) {
  return Object.entries(hashes).map(([name, hash]) => ({
    name,
    hash,
    megabyteMs,
    thousandRoundsMs,
  }));
}

const ALGORITHMS: Algorithm[] = [
  ...family({ md5 }, 1.15, 0.195),
  ...family({ ripemd160 }, 2.8, 0.435),
  ...family({ sha1 }, 0.51, 0.11),
  ...family({ sha224, sha256 }, 0.51, 0.135),
  ...family({ sha384, sha512, 'sha512-224': sha512_224, 'sha512-256': sha512_256 }, 0.87, 0.305),
  ...family({ 'sha3-224': sha3_224, 'sha3-256': sha3_256 }, 1.7, 0.53),
  ...family({ 'sha3-384': sha3_384, 'sha3-512': sha3_512 }, 2.7, 0.53),
];

/** OpenSSL knows these, so calling them unknown would be wrong. */
const OTHERS = /^(blake2|shake|sm3|keccak|md5-sha1|ssl3-|rsa-|id-rsassa|ripemd$|rmd160)|withrsa/;

/** OpenSSL ignores case, and takes `SHA-256` and `RSA-SHA256` for `sha256`. */
export function findAlgorithm(given: string): Algorithm | undefined {
  const lower = given.toLowerCase();
  const name = lower
    .replace(/^rsa-/, '')
    .replace(/^sha2?-/, 'sha')
    .replace('/', '-');
  const found = ALGORITHMS.find((algorithm) => algorithm.name === name);
  if (!found && OTHERS.test(lower)) refuse(`the ${given} digest`);
  return found;
}

export function algorithmNames(): string[] {
  return ALGORITHMS.map(({ name }) => name).sort();
}
