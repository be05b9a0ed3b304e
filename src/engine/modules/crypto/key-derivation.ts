import { hkdf } from '@noble/hashes/hkdf.js';
import { pbkdf2 } from '@noble/hashes/pbkdf2.js';
import { scrypt } from '@noble/hashes/scrypt.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { refuse, running } from '../../kernel/index.ts';
import { nodeError } from '../base/node-error.ts';
import type { Arguments } from './arguments.ts';
import { holdThread, onPool } from './cpu-work.ts';
import { digestNamed } from './digests.ts';
import { ignoresResult } from './ignores-result.ts';

/** Node's CPU time for the default parameters, N = 16384, r = 8 and p = 1, is 29 ms. */
const SCRYPT_BLOCK_MS = 29 / (16384 * 8);
const HKDF_MS = 0.01;
/** How many times longer than Node the same bytes take in JavaScript. */
const SLOWDOWN = { pbkdf2: 6.5, scrypt: 1.3, hkdf: 1 };
/** A derivation cannot be interrupted, so one that would outlast the run's limit is not begun. */
const SHARE_OF_RUN = 0.75;

type Name = keyof typeof SLOWDOWN;

interface Derivation {
  /** Everything that the bytes depend on. */
  inputs: (Uint8Array | number | string)[];
  length: number;
  ms: number;
  compute(): Uint8Array;
}

type ScryptOptions = Partial<Record<string, number>>;

const createLedger = () => ({ keys: new Set<string>(), ms: 0 });

function bytesOf(name: Name, derivation: Derivation): Uint8Array {
  if (derivation.length === 0) return new Uint8Array();
  const { world } = running.thread;
  const inputs = derivation.inputs.map((part) =>
    typeof part === 'object' ? bytesToHex(part) : part,
  );
  const key = [name, derivation.length, ...inputs].join(':');
  // Counted whether or not it is remembered, so that every schedule meets the same limit.
  const ledger = world.local(createLedger);
  if (!ledger.keys.has(key)) ledger.ms += derivation.ms * SLOWDOWN[name];
  ledger.keys.add(key);
  if (ledger.ms > running.limits.wallMs * SHARE_OF_RUN)
    refuse(`this much crypto.${name} work in one program`);
  return world.memo(key, () => derivation.compute());
}

/** `pbkdf2`, `scrypt` and `hkdf`, each on the pool and on the calling thread. */
export function derivationFunctions(given: Arguments) {
  const { check, codes } = given;
  /** Node copies its inputs, so a program may reuse them while the job waits. */
  const copied = (value: unknown, name: string) => Uint8Array.from(given.bytes(value, name));

  function planPbkdf2(...args: unknown[]): Derivation {
    const [, , c, length, digest] = args as [unknown, unknown, number, number, string];
    check.validateString(digest, 'digest');
    const password = copied(args[0], 'password');
    const salt = copied(args[1], 'salt');
    check.validateInt32(c, 'iterations', 1);
    check.validateInt32(length, 'keylen', 0);
    const { name, hash, thousandRoundsMs } = digestNamed(digest);
    return {
      inputs: [name, c, password, salt],
      length,
      ms: (Math.ceil(length / hash.outputLen) * c * thousandRoundsMs) / 1000,
      compute: () => pbkdf2(hash, password, salt, { c, dkLen: length }),
    };
  }

  function planScrypt(...args: unknown[]): Derivation {
    const [, , length, options = {}] = args as [unknown, unknown, number, ScryptOptions?];
    const password = copied(args[0], 'password');
    const salt = copied(args[1], 'salt');
    check.validateInt32(length, 'keylen', 0);
    const option = (short: string, long: string, fallback: number): number => {
      const name = options[short] === undefined ? long : short;
      if (name === short && options[long] !== undefined)
        throw running.rules.node < 24
          ? new codes.ERR_CRYPTO_SCRYPT_INVALID_PARAMETER()
          : new codes.ERR_INCOMPATIBLE_OPTION_PAIR(short, long);
      if (options[name] !== undefined) check.validateUint32(options[name], name);
      return options[name] || fallback;
    };
    const N = option('N', 'cost', 16384);
    const r = option('r', 'blockSize', 8);
    const p = option('p', 'parallelization', 1);
    const tooLarge = 128 * r * (N + 2 + p) > (options.maxmem || 32 * 2 ** 20) || N >= 2 ** (16 * r);
    const malformed = N < 2 || (N & (N - 1)) !== 0;
    if (malformed || tooLarge) {
      const reason = ': error:030000AC:digital envelope routines::memory limit exceeded';
      throw nodeError(
        RangeError,
        'ERR_CRYPTO_INVALID_SCRYPT_PARAMS',
        `Invalid scrypt params${malformed ? '' : reason}`,
      );
    }
    if (128 * r * N > running.limits.bytes) refuse('crypto.scrypt with this much memory');
    return {
      inputs: [N, r, p, password, salt],
      length,
      ms: N * r * p * SCRYPT_BLOCK_MS,
      compute: () => scrypt(password, salt, { N, r, p, dkLen: length }),
    };
  }

  function planHkdf(...args: unknown[]): Derivation {
    const [digest, , , , length] = args as [string, unknown, unknown, unknown, number];
    check.validateString(digest, 'digest');
    const [key, salt, info] = [
      copied(args[1], 'ikm'),
      copied(args[2], 'salt'),
      copied(args[3], 'info'),
    ];
    check.validateInteger(length, 'length', 0);
    const { name, hash } = digestNamed(digest);
    if (length > 255 * hash.outputLen)
      throw nodeError(RangeError, 'ERR_CRYPTO_INVALID_KEYLEN', 'Invalid key length');
    const compute = () => hkdf(hash, key, salt, info, length);
    return { inputs: [name, key, salt, info], length, ms: HKDF_MS, compute };
  }

  function result(name: Name, derivation: Derivation): unknown {
    const buffer = given.output(bytesOf(name, derivation)) as Buffer;
    return name === 'hkdf' ? buffer.buffer : buffer;
  }

  function now(name: Name, derivation: Derivation): unknown {
    holdThread(derivation.ms);
    return result(name, derivation);
  }

  function later(name: Name, plan: (...args: unknown[]) => Derivation, args: unknown[]): void {
    const callback = (typeof args.at(-1) === 'function' ? args.pop() : undefined) as (
      error: null,
      key: unknown,
    ) => void;
    const derivation = plan(...args);
    check.validateFunction(callback, 'callback');
    onPool(`crypto.${name}`, name, derivation.ms, () => {
      callback(null, ignoresResult(callback) ? undefined : result(name, derivation));
    });
  }

  return {
    pbkdf2(...args: unknown[]): void {
      later('pbkdf2', planPbkdf2, args);
    },
    scrypt(...args: unknown[]): void {
      later('scrypt', planScrypt, args);
    },
    hkdf(...args: unknown[]): void {
      later('hkdf', planHkdf, args);
    },
    pbkdf2Sync: (...args: unknown[]) => now('pbkdf2', planPbkdf2(...args)),
    scryptSync: (...args: unknown[]) => now('scrypt', planScrypt(...args)),
    hkdfSync: (...args: unknown[]) => now('hkdf', planHkdf(...args)),
  };
}
