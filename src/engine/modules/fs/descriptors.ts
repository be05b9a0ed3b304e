import { bytesOf } from '../buffer/codecs.ts';
import type { NodeParts, Options } from './node-parts.ts';
import { statsOf } from './stats.ts';
import { looks, within, type Form, type Steps } from './steps.ts';
import * as system from './system-calls.ts';

interface Range {
  buffer?: ArrayBufferView;
  offset?: number | null;
  length?: number | null;
  position?: number | bigint | null;
}

/** How many bytes a `read` or `write` moved, and the caller's own buffer, which Node hands back. */
export type Transfer = [count: number, buffer: unknown];

/** `read` and `write` take an offset, a length and a position, or an object of the three. */
function rangeOf([first, length, position]: unknown[]): Range {
  if (typeof first === 'object' && first !== null) return first;
  return { offset: first, length, position } as Range;
}

function placeOf(position: unknown): number {
  return typeof position === 'number' ? position : -1;
}

/** The operations on an open file. */
export function descriptorOperations(node: NodeParts) {
  const { Buffer, helpers, validators } = node;
  const { getValidatedFd } = helpers;

  function* read(form: Form, given: unknown, target: unknown, ...rest: unknown[]): Steps<Transfer> {
    const fd = getValidatedFd(given);
    const onlyOptions = !ArrayBuffer.isView(target) && rest.length === 0 && form !== 'sync';
    const range = onlyOptions ? ((target ?? {}) as Range) : rangeOf(rest);
    const buffer = onlyOptions ? (range.buffer ?? Buffer.alloc(16384)) : (target as Buffer);
    validators.validateBuffer(buffer);
    const offset = range.offset ?? 0;
    validators.validateInteger(offset, 'offset', 0);
    const length = (range.length ?? buffer.byteLength - offset) | 0;
    const position = range.position ?? -1;
    helpers.validatePosition(position, 'position', length);
    if (length === 0) {
      if (form === 'callback') yield 'tick';
      return [0, buffer];
    }
    helpers.validateOffsetLengthRead(offset, length, buffer.byteLength);
    const into = bytesOf(buffer, offset, offset + length);
    return [yield* system.read(fd, into, Number(position), form !== 'sync'), buffer];
  }

  function* write(form: Form, given: unknown, data: unknown, ...rest: unknown[]): Steps<Transfer> {
    const fd = getValidatedFd(given);
    if (!ArrayBuffer.isView(data)) {
      helpers.validateStringAfterArrayBufferView(data, 'buffer');
      const [position, encoding] = rest as [unknown, BufferEncoding | undefined];
      validators.validateEncoding(data, encoding);
      const bytes = Buffer.from(data as string, encoding);
      return [yield* system.write(fd, [bytes], placeOf(position)), data];
    }
    if (form === 'promise' && data.byteLength === 0) return [0, data];
    const range = rangeOf(rest);
    const offset = range.offset ?? 0;
    validators.validateInteger(offset, 'offset', 0);
    const length = typeof range.length === 'number' ? range.length : data.byteLength - offset;
    helpers.validateOffsetLengthWrite(offset, length, data.byteLength);
    const bytes = bytesOf(data, offset, offset + length);
    return [yield* system.write(fd, [bytes], placeOf(range.position)), data];
  }

  function* readEach(fd: number, views: ArrayBufferView[], position: number): Steps<number> {
    let total = 0;
    for (const view of views)
      total += yield* system.read(fd, bytesOf(view), position < 0 ? -1 : position + total);
    return total;
  }

  function* ftruncate(_: Form, fd: unknown, size: number | undefined = 0): Steps<void> {
    validators.validateInteger(size, 'len');
    yield* system.ftruncate(getValidatedFd(fd), size);
  }

  return {
    read,
    write,
    ftruncate,
    *readv(_: Form, given: unknown, views: ArrayBufferView[], position: unknown): Steps<Transfer> {
      const fd = getValidatedFd(given);
      helpers.validateBufferArray(views);
      const trip = looks('read', system.resourceOf(fd));
      return [yield* within(trip, readEach(fd, views, placeOf(position))), views];
    },
    *writev(form: Form, given: unknown, views: ArrayBufferView[], at: unknown): Steps<Transfer> {
      const fd = getValidatedFd(given);
      helpers.validateBufferArray(views);
      if (views.length === 0) {
        if (form === 'callback') yield 'tick';
        return [0, views];
      }
      const chunks = views.map((view) => bytesOf(view));
      return [yield* system.write(fd, chunks, placeOf(at)), views];
    },
    open: (_: Form, path: unknown, flag: unknown, mode: unknown): Steps<number> =>
      system.open(
        node.path(path),
        helpers.stringToFlags(flag),
        validators.parseFileMode(mode, 'mode', 0o666),
      ),
    close: (_: Form, fd: unknown): Steps<void> => system.close(getValidatedFd(fd)),
    fsync: (_: Form, fd: unknown): Steps<void> => system.flush(getValidatedFd(fd), 'fsync'),
    fdatasync: (_: Form, fd: unknown): Steps<void> => system.flush(getValidatedFd(fd), 'fdatasync'),
    *fstat(_: Form, fd: unknown, options: Options | undefined): Steps<object> {
      return statsOf(node, yield* system.fstat(getValidatedFd(fd)), options);
    },
    *truncate(form: Form, path: unknown, size: number | undefined = 0): Steps<void> {
      validators.validateInteger(size, 'len');
      const fd = yield* system.open(node.path(path), helpers.stringToFlags('r+'), 0);
      yield* system.closing(fd, ftruncate(form, fd, size));
    },
  };
}
