import type { Internals } from '../../library/bundle.ts';
import { Failure } from './disk.ts';

export interface Options {
  encoding?: BufferEncoding | 'buffer' | null;
  flag?: string | number;
  mode?: number | string;
  signal?: AbortSignal;
  flush?: boolean;
  recursive?: boolean;
  force?: boolean;
  withFileTypes?: boolean;
  bigint?: boolean;
  throwIfNoEntry?: boolean;
  /** Node 26 can read a file into the caller's buffer. */
  buffer?: unknown;
}

type Check = (value: unknown, ...details: unknown[]) => void;

interface Helpers {
  Stats: unknown;
  Dirent: new (name: string | Buffer, type: number, parent: string) => object;
  getOptions: (options: unknown, defaults?: Options) => Options;
  getValidatedPath: (path: unknown, name?: string) => string | Uint8Array;
  getValidatedFd: (fd: unknown) => number;
  getStatsFromBinding: (fields: Float64Array | BigInt64Array) => object;
  stringToFlags: (flag: unknown, name?: string) => number;
  toUnixTimestamp: (time: unknown) => number;
  validateBufferArray: Check;
  validateOffsetLengthRead: Check;
  validateOffsetLengthWrite: Check;
  validatePosition: Check;
  validateStringAfterArrayBufferView: Check;
}

interface Validators {
  parseFileMode: (mode: unknown, name: string, fallback?: number) => number;
  validateBoolean: Check;
  validateBuffer: Check;
  validateEncoding: Check;
  validateFunction: Check;
  validateInteger: Check;
  validateObject: Check;
}

interface Errors {
  codes: { ERR_FS_EISDIR: new (details: object) => Error };
  AbortError: new (message: undefined, options: { cause: unknown }) => Error;
}

type Uv = Record<string, number> & { getErrorMap(): Map<number, [string, string]> };

/** What `fs` takes from Node's own code: argument checks, `Stats`, `Dirent` and errors. */
export class NodeParts {
  readonly helpers: Helpers;
  readonly validators: Validators;
  readonly Buffer: typeof Buffer;
  readonly #library: Internals;

  constructor(library: Internals) {
    this.#library = library;
    this.helpers = library.require('internal/fs/utils') as Helpers;
    this.validators = library.require('internal/validators') as Validators;
    this.Buffer = (library.require('buffer') as { Buffer: typeof Buffer }).Buffer;
  }

  path(value: unknown, name?: string): string {
    // Node's check would load `url`, which a plain path has no need of.
    if (typeof value === 'string' && !value.includes('\0')) return value;
    const path = this.helpers.getValidatedPath(value, name);
    return typeof path === 'string' ? path : this.Buffer.from(path).toString();
  }

  /** A file name in the encoding that the caller asked for. */
  named(name: string, { encoding }: Options): string | Buffer {
    if (!encoding) return name;
    const bytes = this.Buffer.from(name);
    return encoding === 'buffer' ? bytes : bytes.toString(encoding);
  }

  throwIfAborted(signal: AbortSignal | undefined): void {
    if (!signal?.aborted) return;
    const { AbortError } = this.#library.require('internal/errors') as Errors;
    throw new AbortError(undefined, { cause: signal.reason });
  }

  isFolderError(path: string): Error {
    const { codes } = this.#library.require('internal/errors') as Errors;
    const details = { code: 'EISDIR', message: 'is a directory', path, syscall: 'rm', errno: 21 };
    return new codes.ERR_FS_EISDIR(details);
  }

  /** The error that a program sees. One made by a pool job has no stack frames. */
  present(thrown: unknown, frames: boolean): Error {
    if (!(thrown instanceof Failure)) return thrown as Error;
    const { code, call } = thrown;
    const uv = this.#library.binding('uv') as Uv;
    const errno = uv[`UV_${code}`] as number;
    let message = `${code}: ${uv.getErrorMap().get(errno)?.[1] ?? ''}, ${call.syscall}`;
    if (call.path !== undefined) message += ` '${call.path}'`;
    if (call.dest !== undefined) message += ` -> '${call.dest}'`;
    const error = Object.assign(new Error(message), { errno, code }, call);
    if (!frames) error.stack = `Error: ${message}`;
    return error;
  }
}
