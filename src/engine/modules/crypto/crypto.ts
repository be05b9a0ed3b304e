import { refusals } from '../../kernel/index.ts';
import type { Internals } from '../../library/bundle.ts';
import { algorithmNames } from './algorithms.ts';
import { Arguments } from './arguments.ts';
import { digestFunctions } from './digests.ts';
import { derivationFunctions } from './key-derivation.ts';
import { randomFunctions } from './random.ts';
import { subtleDigest } from './subtle-digest.ts';

const UNMODELLED = `argon2 argon2Sync checkPrime checkPrimeSync createCipheriv createDecipheriv
  createDiffieHellman createDiffieHellmanGroup createECDH createPrivateKey createPublicKey
  createSecretKey createSign createVerify decapsulate diffieHellman encapsulate generateKey
  generateKeyPair generateKeyPairSync generateKeySync generatePrime generatePrimeSync getCipherInfo
  getCiphers getCurves getDiffieHellman getFips privateDecrypt privateEncrypt publicDecrypt
  publicEncrypt randomUUIDv7 secureHeapUsed setEngine setFips sign verify Certificate Cipheriv
  Decipheriv DiffieHellman ECDH Hash Hmac KeyObject Sign Verify X509Certificate`;

const SUBTLE = `decrypt deriveBits deriveKey encrypt exportKey generateKey importKey sign
  unwrapKey verify wrapKey`;

/** The `crypto` module. */
export function createCrypto(library: Internals): object {
  const given = new Arguments(library);
  const random = randomFunctions(given);
  const subtle = { ...refusals('crypto.subtle', SUBTLE), digest: subtleDigest(library, given) };
  const { getRandomValues } = random;
  return {
    ...refusals('crypto', UNMODELLED),
    ...digestFunctions(library, given),
    ...derivationFunctions(given),
    ...random,
    getHashes: algorithmNames,
    constants: (library.binding('constants') as { crypto: object }).crypto,
    subtle,
    webcrypto: { getRandomValues, randomUUID: () => random.randomUUID(), subtle },
  };
}
