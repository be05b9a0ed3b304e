import { meter, refuse, ROOT, running, TIME_ORIGIN } from '../../kernel/index.ts';

/** A failed system call. The caller's form turns it into the error that a program sees. */
export class Failure extends Error {
  readonly code: string;
  readonly call: SystemCall;

  constructor(code: string, call: SystemCall) {
    super(code);
    this.code = code;
    this.call = call;
  }
}

/** How an error names what was attempted. Paths are as the program wrote them. */
export interface SystemCall {
  syscall: string;
  path?: string;
  dest?: string;
}

const NO_BYTES = new Uint8Array(0);
const encoder = new TextEncoder();

abstract class Inode {
  readonly number: number;
  abstract permissions: number;
  born = TIME_ORIGIN - 60_000;
  modified = this.born;
  accessed = this.born;

  constructor(number: number) {
    this.number = number;
  }
}

export class Folder extends Inode {
  permissions = 0o755;
  readonly entries = new Map<string, Entry>();
}

export class File extends Inode {
  permissions = 0o644;
  /** A program's own file stays text until it is used, since most are never opened. */
  #text: string | undefined;
  #bytes = NO_BYTES;
  #size = 0;

  constructor(number: number, text?: string) {
    super(number);
    this.#text = text;
  }

  get size(): number {
    if (this.#text !== undefined) {
      this.#bytes = encoder.encode(this.#text);
      this.#size = this.#bytes.length;
      this.#text = undefined;
      meter.allocate(this.#size);
    }
    return this.#size;
  }

  /** A view of the disk's own bytes, to be copied before anything else runs. */
  view(position: number, length: number): Uint8Array {
    const end = Math.min(this.size, position + length);
    return this.#bytes.subarray(Math.min(position, end), end);
  }

  write(bytes: Uint8Array, position: number): void {
    if (bytes.length === 0) return;
    this.resize(Math.max(this.size, position + bytes.length));
    this.#bytes.set(bytes, position);
  }

  resize(size: number): void {
    meter.allocate(size - this.size);
    if (size < this.#size) this.#bytes = this.#bytes.slice(0, size);
    else if (size > this.#bytes.length) {
      const grown = new Uint8Array(Math.max(size, this.#bytes.length * 2));
      grown.set(this.#bytes);
      this.#bytes = grown;
    }
    this.#size = size;
    this.modified = wallTime();
  }
}

export type Entry = File | Folder;

export interface OpenFile {
  entry: Entry;
  /** The absolute path it was opened by, which names it to the pool. */
  resource: string;
  flags: number;
  position: number;
  /** Calls on it that have begun and not yet taken effect. */
  calls: number;
}

/** Where a path leads: the folder that holds its last name, and what is there now. */
export interface Place {
  folder: Folder;
  name: string;
  entry: Entry | undefined;
}

/** These exist on a real machine, with contents that no model can know. */
const SYSTEM_PATH = /^\/(bin|boot|dev|etc|home|lib|opt|proc|root|run|sbin|sys|usr|var)(\/|$)/;
export const NULL_DEVICE = '/dev/null';
const EMPTY_DEVICES = [NULL_DEVICE, '/dev/stdin'];
/** Node holds the lower descriptors itself. */
const FIRST_DESCRIPTOR = 17;

function wallTime(): number {
  return TIME_ORIGIN + running.thread.clock.now;
}

export function absolute(path: string): string {
  const names: string[] = [];
  for (const name of (path.startsWith('/') ? path : `${ROOT}/${path}`).split('/')) {
    if (name === '..') names.pop();
    else if (name !== '' && name !== '.') names.push(name);
  }
  const resolved = `/${names.join('/')}`;
  if (resolved === '/' || (!EMPTY_DEVICES.includes(resolved) && SYSTEM_PATH.test(resolved)))
    refuse(`files outside the program's folder and /tmp, such as ${resolved}`);
  return resolved;
}

/** The files of one run, shared by its threads. */
export class Disk {
  readonly open = new Map<number, OpenFile>();
  #inodes = 1000;
  #lowestFree = FIRST_DESCRIPTOR;
  readonly #root = new Folder(2);

  constructor(files: Record<string, string>) {
    this.#seed('/tmp/');
    for (const [path, text] of Object.entries(files)) this.#seed(`${ROOT}/${path}`, text);
  }

  #seed(path: string, text?: string): void {
    const names = path.split('/').slice(1);
    const last = names.pop() as string;
    let folder = this.#root;
    for (const name of names) {
      if (!folder.entries.has(name)) folder.entries.set(name, new Folder(++this.#inodes));
      folder = folder.entries.get(name) as Folder;
    }
    if (last) folder.entries.set(last, new File(++this.#inodes, text));
  }

  locate(path: string, call: SystemCall): Place {
    if (path === '') throw new Failure('ENOENT', call);
    const resolved = absolute(path);
    if (EMPTY_DEVICES.includes(resolved))
      return { folder: new Folder(0), name: '', entry: new File(0) };
    const names = resolved.split('/').slice(1);
    const name = names.pop() as string;
    let folder = this.#root;
    for (const step of names) {
      const next = folder.entries.get(step);
      if (!(next instanceof Folder)) throw new Failure(next ? 'ENOTDIR' : 'ENOENT', call);
      folder = next;
    }
    const entry = folder.entries.get(name);
    if (entry instanceof File && path.endsWith('/')) throw new Failure('ENOTDIR', call);
    return { folder, name, entry };
  }

  find(path: string, call: SystemCall): Entry {
    const { entry } = this.locate(path, call);
    if (!entry) throw new Failure('ENOENT', call);
    return entry;
  }

  peek(path: string): Entry | undefined {
    try {
      return this.locate(path, { syscall: 'stat' }).entry;
    } catch (error) {
      if (error instanceof Failure) return undefined;
      throw error;
    }
  }

  create<T extends Entry>(place: Place, Kind: new (number: number) => T, mode: number): T {
    if (place.folder === this.#root) refuse(`creating /${place.name}, which needs root's rights`);
    const entry = new Kind(++this.#inodes);
    entry.permissions = mode & 0o755;
    entry.born = entry.modified = entry.accessed = place.folder.modified = wallTime();
    place.folder.entries.set(place.name, entry);
    meter.allocate(256);
    return entry;
  }

  remove({ folder, name, entry }: Place): void {
    folder.entries.delete(name);
    folder.modified = wallTime();
    meter.allocate(-256 - (entry instanceof File ? entry.size : 0));
  }

  assign(file: OpenFile): number {
    let fd = this.#lowestFree;
    while (this.open.has(fd)) fd++;
    this.open.set(fd, file);
    this.#lowestFree = fd + 1;
    return fd;
  }

  release(fd: number): void {
    this.described(fd, 'close');
    this.open.delete(fd);
    this.#lowestFree = Math.min(this.#lowestFree, fd);
  }

  described(fd: number, syscall: string): OpenFile {
    if (fd >= 0 && fd < 3) refuse(`${syscall} on a standard stream's descriptor`);
    const file = this.open.get(fd);
    if (!file) throw new Failure('EBADF', { syscall });
    return file;
  }
}

function createDisk(): Disk {
  const { world } = running.thread;
  const made = new Disk(world.program.files);
  world.readDisk = (path) => {
    running.thread.pool.touch(path, false);
    const entry = made.peek(path);
    return entry instanceof File ? new TextDecoder().decode(entry.view(0, entry.size)) : undefined;
  };
  return made;
}

export function disk(): Disk {
  return running.thread.world.local(createDisk);
}
