import { running, type Trip } from '../../kernel/index.ts';
import { absolute, disk, Failure, File, Folder, NULL_DEVICE } from './disk.ts';
import { fillAhead, lend } from './lent-bytes.ts';
import { changes, flushes, looks, writes, type Steps } from './steps.ts';

// Linux's values, from fcntl.h.
const O_WRONLY = 1;
const O_ACCMODE = 3;
const O_CREAT = 0o100;
const O_EXCL = 0o200;
const O_TRUNC = 0o1000;
const O_APPEND = 0o2000;
const O_DIRECTORY = 0o200000;

const decoder = new TextDecoder();

export function resourceOf(fd: number): string | undefined {
  return disk().open.get(fd)?.resource;
}

export function sizeOf(path: string): number {
  const entry = disk().peek(path);
  return entry instanceof File ? entry.size : 0;
}

export function* open(path: string, flags: number, mode: number): Steps<number> {
  const resource = absolute(path);
  yield (flags & (O_CREAT | O_TRUNC) ? changes : looks)('open', resource);
  const call = { syscall: 'open', path };
  const place = disk().locate(path, call);
  if (place.entry && flags & O_CREAT && flags & O_EXCL) throw new Failure('EEXIST', call);
  if (!place.entry && !(flags & O_CREAT)) throw new Failure('ENOENT', call);
  if (!place.entry && path.endsWith('/')) throw new Failure('EISDIR', call);
  const entry = place.entry ?? disk().create(place, File, mode);
  if (entry instanceof Folder) {
    if (flags & (O_ACCMODE | O_CREAT)) throw new Failure('EISDIR', call);
  } else if (flags & O_DIRECTORY) throw new Failure('ENOTDIR', call);
  else if (flags & O_TRUNC) entry.resize(0);
  return disk().assign({ entry, resource, flags, position: 0, calls: 0 });
}

function* on(fd: number, trip: Trip): Steps<void> {
  const file = disk().open.get(fd) ?? { calls: 0 };
  file.calls++;
  yield trip;
  file.calls--;
}

/** Closing a descriptor races the calls that are still on their way to it, and nothing else. */
export function* close(fd: number): Steps<void> {
  const file = disk().open.get(fd);
  yield file?.calls ? writes('close', file.resource) : looks('close', undefined);
  disk().release(fd);
}

export function* fstat(fd: number): Steps<File | Folder> {
  yield* on(fd, looks('fstat', resourceOf(fd)));
  return disk().described(fd, 'fstat').entry;
}

/**
 * A negative `position` means the descriptor's own, which then moves on.
 * @param lent the program runs on meanwhile, and can see `into`
 */
export function* read(fd: number, into: Uint8Array, position: number, lent = false): Steps<number> {
  const { entry, flags = 0, position: own = 0, calls } = disk().open.get(fd) ?? {};
  const readable = entry instanceof File && (flags & O_ACCMODE) !== O_WRONLY;
  // Another call on the way to this descriptor may move its position first.
  const settled = position >= 0 || !calls;
  const undo =
    lent &&
    readable &&
    settled &&
    fillAhead(into, entry.view(position < 0 ? own : position, into.length));
  yield* on(fd, looks('read', resourceOf(fd), readable ? Math.min(into.length, entry.size) : 0));
  if (undo) undo();
  if (fd === 0) return 0;
  const file = disk().described(fd, 'read');
  if ((file.flags & O_ACCMODE) === O_WRONLY) throw new Failure('EBADF', { syscall: 'read' });
  if (file.entry instanceof Folder) throw new Failure('EISDIR', { syscall: 'read' });
  const found = file.entry.view(position < 0 ? file.position : position, into.length);
  into.set(found);
  if (position < 0) file.position += found.length;
  return found.length;
}

export function* write(fd: number, chunks: Uint8Array[], position: number): Steps<number> {
  const { thread } = running;
  const total = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
  if (fd === 1 || fd === 2) {
    const stream = fd === 1 ? 'stdout' : 'stderr';
    yield writes('write', stream, total);
    for (const chunk of chunks) thread.write(stream, decoder.decode(chunk));
    return total;
  }
  const lent = chunks.map(lend);
  yield* on(fd, writes('write', resourceOf(fd), total));
  const file = disk().described(fd, 'write');
  if (!(file.flags & O_ACCMODE)) throw new Failure('EBADF', { syscall: 'write' });
  if (file.resource === NULL_DEVICE) return total;
  const entry = file.entry as File;
  let at = position < 0 ? file.position : position;
  if (file.flags & O_APPEND) at = entry.size;
  for (const chunk of lent.map((take) => take())) {
    entry.write(chunk, at);
    at += chunk.length;
  }
  if (position < 0) file.position = at;
  return total;
}

export function* ftruncate(fd: number, size: number): Steps<void> {
  yield* on(fd, changes('ftruncate', resourceOf(fd)));
  const file = disk().described(fd, 'ftruncate');
  if (!(file.flags & O_ACCMODE)) throw new Failure('EINVAL', { syscall: 'ftruncate' });
  (file.entry as File).resize(Math.max(0, size));
}

export function* flush(fd: number, syscall: 'fsync' | 'fdatasync'): Steps<void> {
  yield flushes(syscall);
  disk().described(fd, syscall);
}

/** Runs `steps`, then closes `fd` whether they failed or not. */
export function* closing<T>(fd: number, steps: Steps<T>): Steps<T> {
  try {
    return yield* steps;
  } finally {
    yield* close(fd);
  }
}
