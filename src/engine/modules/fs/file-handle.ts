import type { EventEmitter } from 'node:events';
import { refusals } from '../../kernel/index.ts';
import type { Internals } from '../../library/bundle.ts';
import type { Transfer } from './descriptors.ts';
import { TRANSFERS } from './fs.ts';
import { operationsOf, type OperationName } from './operations.ts';
import { isChunks, writeChunks } from './write-iterable.ts';

const kRef = Symbol('kRef');
const kUnref = Symbol('kUnref');

type Fs = Record<'createReadStream' | 'createWriteStream', (path: null, options: object) => object>;

interface Readline {
  createInterface(options: object): object;
}

interface Handle {
  writeFile(data: unknown, options: unknown): Promise<unknown>;
}

export interface FileHandles {
  FileHandle: new (fd: number) => Handle;
  /** With these, Node's file streams keep a handle open while they use it. */
  kRef: symbol;
  kUnref: symbol;
}

function shapeOf(name: OperationName): ((transfer: Transfer) => object) | undefined {
  const keys = TRANSFERS[name];
  return keys && (([count, buffer]) => ({ __proto__: null, [keys[0]]: count, [keys[1]]: buffer }));
}

/** `FileHandle`, made on first use because it needs `events`. */
export function createFileHandles(library: Internals): FileHandles {
  const operations = operationsOf(library);
  const fs = library.require('fs') as Fs;

  class FileHandle extends (library.require('events') as typeof EventEmitter) {
    #fd: number;
    /** The handle's own hold, and one for each operation or stream. It closes when none is left. */
    #holds = 1;
    #closing: Promise<unknown> | undefined;
    #startClosing: (() => void) | undefined;

    constructor(fd: number) {
      super();
      this.#fd = fd;
    }

    get fd(): number {
      return this.#fd;
    }

    [kRef](): void {
      this.#holds++;
    }

    [kUnref](): void {
      if (--this.#holds === 0) this.#startClosing?.();
    }

    async #use(name: OperationName, args: unknown[]): Promise<unknown> {
      if (this.#fd === -1)
        throw Object.assign(new Error('file closed'), { code: 'EBADF', syscall: name });
      this[kRef]();
      try {
        if (name === 'writeFile' && isChunks(args[0])) {
          await writeChunks(operations, this.#fd, args[0], args[1]);
          return undefined;
        }
        return await operations.promise(name, [this.#fd, ...args], shapeOf(name));
      } finally {
        this[kUnref]();
      }
    }

    // Bound, as Node's is.
    close = (): Promise<unknown> => {
      if (this.#fd === -1) return Promise.resolve();
      if (this.#closing) return this.#closing;
      this.#closing = new Promise((resolve) => {
        this.#startClosing = () => {
          resolve(operations.promise('close', [this.#fd]));
          this.#fd = -1;
        };
      });
      this[kUnref]();
      this.emit('close');
      return this.#closing;
    };

    async [Symbol.asyncDispose](): Promise<void> {
      await this.close();
    }

    read(...args: unknown[]) {
      return this.#use('read', args);
    }

    readv(...args: unknown[]) {
      return this.#use('readv', args);
    }

    readFile(options: unknown) {
      return this.#use('readFile', [options]);
    }

    write(...args: unknown[]) {
      return this.#use('write', args);
    }

    writev(...args: unknown[]) {
      return this.#use('writev', args);
    }

    writeFile(data: unknown, options: unknown) {
      return this.#use('writeFile', [data, options]);
    }

    appendFile(data: unknown, options: unknown) {
      return this.#use('writeFile', [data, options]);
    }

    stat(options: unknown) {
      return this.#use('fstat', [options]);
    }

    truncate(size: unknown) {
      return this.#use('ftruncate', [size]);
    }

    sync() {
      return this.#use('fsync', []);
    }

    datasync() {
      return this.#use('fdatasync', []);
    }

    createReadStream(options?: object) {
      return fs.createReadStream(null, { ...options, fd: this });
    }

    createWriteStream(options?: object) {
      return fs.createWriteStream(null, { ...options, fd: this });
    }

    readLines(options?: object) {
      const readline = library.require('readline') as Readline;
      return readline.createInterface({
        input: this.createReadStream(options),
        crlfDelay: Infinity,
      });
    }
  }

  Object.assign(
    FileHandle.prototype,
    refusals('FileHandle', 'chmod chown readableWebStream utimes'),
  );
  return { FileHandle, kRef, kUnref };
}
