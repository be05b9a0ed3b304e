import { refuse, running } from '../../kernel/index.ts';
import { bytesOf } from '../buffer/codecs.ts';
import { absolute, Failure, File } from './disk.ts';
import { lend } from './lent-bytes.ts';
import type { NodeParts, Options } from './node-parts.ts';
import { changes, joined, looks, within, writes, type Form, type Steps } from './steps.ts';
import * as system from './system-calls.ts';

/** Node reads, and `fs/promises` writes, at most this much in one trip (internal/fs/utils.js). */
const CHUNK = 512 * 1024;
const UNKNOWN_SIZE_CHUNK = 64 * 1024;

/** `readFile`, `writeFile` and `appendFile`, with the trips that each form takes on each major. */
export function wholeFileOperations(node: NodeParts) {
  const { Buffer, helpers, validators } = node;

  /** Node looks at a signal between trips, on the program's thread. */
  function* heed({ signal }: Options): Steps<void> {
    if (!signal) return;
    yield 'loop';
    node.throwIfAborted(signal);
  }

  function* measure(fd: number): Steps<number> {
    if (fd === 0) return 0;
    const entry = yield* system.fstat(fd);
    return entry instanceof File ? entry.size : 0;
  }

  function* readRest(fd: number, options: Options, known?: number): Steps<Buffer> {
    const size = known ?? (yield* measure(fd));
    const chunks: Buffer[] = [];
    const whole = Buffer.allocUnsafeSlow(size);
    let total = 0;
    for (;;) {
      yield* heed(options);
      const into = size ? whole.subarray(total, total + CHUNK) : Buffer.alloc(UNKNOWN_SIZE_CHUNK);
      const count = yield* system.read(fd, into, -1);
      total += count;
      if (size && (count === 0 || total === size)) return whole.subarray(0, total);
      if (count === 0) return Buffer.concat(chunks);
      if (!size) chunks.push(into.subarray(0, count));
    }
  }

  /** Node 26's first trip reads a small file outright, and hands a large one back still open. */
  function* readIfSmall(form: Form, path: string, flags: number): Steps<Buffer | [number, number]> {
    const fd = yield* system.open(path, flags, 0o666);
    const entry = yield* system.fstat(fd);
    if (!(entry instanceof File)) {
      yield* system.close(fd);
      throw new Failure(
        'EISDIR',
        form === 'sync' ? { syscall: 'read' } : { syscall: 'read', path },
      );
    }
    const { size } = entry;
    return size > CHUNK ? [fd, size] : yield* system.closing(fd, readRest(fd, {}, size));
  }

  function* readPath(form: Form, path: string, options: Options): Steps<Buffer> {
    const flags = helpers.stringToFlags(options.flag, 'options.flag');
    if (form !== 'sync' && !running.rules.oneTripFiles) {
      const fd = yield* system.open(path, flags, 0o666);
      return yield* system.closing(fd, readRest(fd, options));
    }
    const expected = system.sizeOf(path);
    const trip = looks('read', absolute(path), expected > CHUNK ? 0 : expected);
    const first = yield* within(trip, readIfSmall(form, path, flags));
    if (Array.isArray(first))
      return yield* system.closing(first[0], readRest(first[0], options, first[1]));
    yield* heed(options);
    return first;
  }

  function* readFile(form: Form, source: unknown, given: unknown): Steps<Buffer | string> {
    let options = helpers.getOptions(given, { flag: 'r' });
    if (form === 'sync') options = { ...options, signal: undefined };
    if (options.buffer !== undefined && running.rules.node >= 26)
      refuse("readFile's buffer option");
    let bytes: Buffer;
    if (typeof source === 'number') {
      if (form === 'callback') yield 'tick';
      try {
        bytes = yield* readRest(source, options);
      } finally {
        if (form === 'callback') yield 'tick';
      }
    } else {
      if (options.signal?.aborted) yield* heed(options);
      bytes = yield* readPath(form, node.path(source), options);
    }
    if (!options.encoding) return bytes;
    yield 'loop';
    return bytes.toString(options.encoding as BufferEncoding);
  }

  function* writeAll(form: Form, fd: number, bytes: Uint8Array, options: Options): Steps<void> {
    if (form === 'promise') {
      for (let at = 0; at < bytes.length; at += CHUNK) {
        yield* heed(options);
        yield* system.write(fd, [bytes.subarray(at, at + CHUNK)], -1);
      }
    } else {
      if (form === 'callback') yield* heed(options);
      yield* system.write(fd, [bytes], -1);
    }
    if (options.flush) yield* system.flush(fd, 'fsync');
  }

  function* write(form: Form, target: unknown, data: unknown, options: Options, flag: string) {
    validators.validateBoolean(options.flush ?? false, 'options.flush');
    if (!ArrayBuffer.isView(data)) helpers.validateStringAfterArrayBufferView(data, 'data');
    const bytes = ArrayBuffer.isView(data)
      ? bytesOf(data)
      : Buffer.from(data as string, (options.encoding ?? 'utf8') as BufferEncoding);
    if (form !== 'sync' && options.signal?.aborted) yield* heed(options);
    if (typeof target === 'number') {
      yield* writeAll(form, target, bytes, options);
      return;
    }
    const path = node.path(target);
    const flags = helpers.stringToFlags(options.flag || flag);
    const mode = validators.parseFileMode(options.mode, 'mode', 0o666);
    const fits = form === 'callback' || (form === 'promise' && bytes.length <= CHUNK);
    if (running.rules.oneTripFiles && fits && !options.flush) {
      // One trip, but not one instant: a racing reader can find the file emptied.
      const resource = absolute(path);
      const take = lend(bytes);
      const fd = yield* within(joined(changes('open', resource)), system.open(path, flags, mode));
      const rest = system.closing(fd, writeAll(form, fd, take(), {}));
      yield* within(writes('write', resource, bytes.length), rest);
      yield* heed(options);
    } else {
      const fd = yield* system.open(path, flags, mode);
      yield* system.closing(fd, writeAll(form, fd, bytes, options));
    }
  }

  return {
    readFile,
    writeFile: (form: Form, target: unknown, data: unknown, options: unknown): Steps<void> =>
      write(form, target, data, helpers.getOptions(options), 'w'),
    appendFile: (form: Form, target: unknown, data: unknown, options: unknown): Steps<void> =>
      write(form, target, data, helpers.getOptions(options), 'a'),
  };
}
