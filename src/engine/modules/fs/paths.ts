import { running } from '../../kernel/index.ts';
import { absolute, disk, Failure, File, Folder, type Entry } from './disk.ts';
import type { NodeParts, Options } from './node-parts.ts';
import { statsOf } from './stats.ts';
import { changes, looks, type Form, type Steps } from './steps.ts';
import { sizeOf } from './system-calls.ts';

const X_OK = 1;
const COPYFILE_EXCL = 1;

/** A trip has one resource, so one that uses two paths claims the folder that holds both. */
function commonFolder(first: string, second: string): string {
  let folder = absolute(first);
  const other = `${absolute(second)}/`;
  while (!other.startsWith(`${folder}/`)) folder = folder.slice(0, folder.lastIndexOf('/'));
  return folder;
}

function* find(syscall: string, path: string, trip = looks): Steps<Entry> {
  yield trip(syscall, absolute(path));
  return disk().find(path, { syscall, path });
}

/** The operations that take a path and need no open file. */
export function pathOperations(node: NodeParts) {
  const { helpers, validators } = node;

  const stat = (syscall: string) =>
    function* (form: Form, given: unknown, options?: Options): Steps<object | undefined> {
      try {
        return statsOf(node, yield* find(syscall, node.path(given)), options);
      } catch (error) {
        const mayBeQuiet = form === 'sync' || (syscall === 'stat' && running.rules.node >= 24);
        if (error instanceof Failure && options?.throwIfNoEntry === false && mayBeQuiet)
          return undefined;
        throw error;
      }
    };

  function* nativeRealpath(_: Form, given: unknown, options: unknown): Steps<string | Buffer> {
    const path = node.path(given);
    yield* find('realpath', path);
    return node.named(absolute(path), helpers.getOptions(options));
  }

  return {
    stat: stat('stat'),
    lstat: stat('lstat'),
    nativeRealpath,

    /** Outside `fs/promises`, Node walks the path in JavaScript, with an `lstat` for each name. */
    *realpath(form: Form, given: unknown, options: unknown): Steps<string | Buffer> {
      if (form === 'promise') return yield* nativeRealpath(form, given, options);
      const resolved = absolute(node.path(given));
      let walked = '';
      for (const name of resolved.split('/').slice(1)) {
        yield 'tick';
        yield* find('lstat', (walked += `/${name}`));
      }
      yield 'tick';
      return node.named(resolved, helpers.getOptions(options));
    },

    *access(_: Form, given: unknown, mode?: number): Steps<void> {
      const path = node.path(given);
      validators.validateInteger(mode ?? 0, 'mode', 0, 7);
      const entry = yield* find('access', path);
      if ((mode ?? 0) & X_OK && !(entry.permissions & 0o111))
        throw new Failure('EACCES', { syscall: 'access', path });
    },

    *utimes(_: Form, given: unknown, accessed: unknown, modified: unknown): Steps<void> {
      const times = [helpers.toUnixTimestamp(accessed), helpers.toUnixTimestamp(modified)] as const;
      const entry = yield* find('utime', node.path(given), changes);
      entry.accessed = times[0] * 1000;
      entry.modified = times[1] * 1000;
    },

    *unlink(_: Form, given: unknown): Steps<void> {
      const path = node.path(given);
      const call = { syscall: 'unlink', path };
      if ((yield* find('unlink', path, changes)) instanceof Folder)
        throw new Failure('EISDIR', call);
      disk().remove(disk().locate(path, call));
    },

    *rename(_: Form, from: unknown, to: unknown): Steps<void> {
      const path = node.path(from, 'oldPath');
      const dest = node.path(to, 'newPath');
      yield changes('rename', commonFolder(path, dest));
      const call = { syscall: 'rename', path, dest };
      const source = disk().locate(path, call);
      const target = disk().locate(dest, call);
      if (!source.entry) throw new Failure('ENOENT', call);
      if (source.entry === target.entry) return;
      if (absolute(dest).startsWith(`${absolute(path)}/`)) throw new Failure('EINVAL', call);
      if (target.entry instanceof Folder) {
        if (source.entry instanceof File) throw new Failure('EISDIR', call);
        if (target.entry.entries.size > 0) throw new Failure('ENOTEMPTY', call);
      } else if (target.entry && source.entry instanceof Folder) throw new Failure('ENOTDIR', call);
      if (target.entry) disk().remove(target);
      source.folder.entries.delete(source.name);
      target.folder.entries.set(target.name, source.entry);
    },

    *copyFile(_: Form, from: unknown, to: unknown, mode?: number): Steps<void> {
      const path = node.path(from, 'src');
      const dest = node.path(to, 'dest');
      yield changes('copyfile', commonFolder(path, dest), sizeOf(path));
      const call = { syscall: 'copyfile', path, dest };
      const source = disk().find(path, call);
      const place = disk().locate(dest, call);
      if (place.entry && (mode ?? 0) & COPYFILE_EXCL) throw new Failure('EEXIST', call);
      if (source instanceof Folder || place.entry instanceof Folder)
        throw new Failure('EISDIR', call);
      if (source === place.entry) return;
      const copy = place.entry ?? disk().create(place, File, source.permissions);
      copy.resize(0);
      copy.write(source.view(0, source.size), 0);
    },
  };
}
