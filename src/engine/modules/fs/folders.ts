import { refuse, running } from '../../kernel/index.ts';
import { absolute, disk, Failure, File, Folder, type Entry } from './disk.ts';
import type { NodeParts, Options } from './node-parts.ts';
import { changes, looks, within, type Form, type Steps } from './steps.ts';

const UV_DIRENT_FILE = 1;
const UV_DIRENT_DIR = 2;
const NAME_CHARACTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

/** libuv sorts a folder's names. */
function* scan(path: string): Steps<[string, Entry][]> {
  yield looks('scandir', absolute(path));
  const call = { syscall: 'scandir', path };
  const folder = disk().find(path, call);
  if (!(folder instanceof Folder)) throw new Failure('ENOTDIR', call);
  return [...folder.entries].sort(([first], [second]) => (first < second ? -1 : 1));
}

function makeFolder(path: string, mode: number, call = { syscall: 'mkdir', path }): void {
  const place = disk().locate(path, call);
  if (place.entry) throw new Failure('EEXIST', call);
  disk().create(place, Folder, mode);
}

/** Returns the first folder that it had to make. */
function makeFolders(path: string, mode: number, asked = path): string | undefined {
  if (disk().peek(path) instanceof Folder) return undefined;
  const parent = path.replace(/\/*[^/]+\/*$/, '');
  const first = parent && !disk().peek(parent) ? makeFolders(parent, mode, asked) : undefined;
  makeFolder(path, mode, { syscall: 'mkdir', path: asked });
  return first ?? path;
}

/** Making, listing and removing folders. */
export function folderOperations(node: NodeParts) {
  const { helpers, validators } = node;

  function* list(path: string, options: Options, lastFirst: boolean): Steps<unknown[]> {
    const found: unknown[] = [];
    const top = path.replace(/\/+$/, '');
    const waiting = [{ parent: path, prefix: '', entries: yield* scan(path) }];
    for (let next; (next = lastFirst ? waiting.pop() : waiting.shift());) {
      for (const [name, entry] of next.entries) {
        const type = entry instanceof File ? UV_DIRENT_FILE : UV_DIRENT_DIR;
        found.push(
          options.withFileTypes
            ? new helpers.Dirent(node.named(name, options), type, next.parent)
            : node.named(next.prefix + name, options),
        );
        if (!options.recursive || entry instanceof File) continue;
        const parent = `${top}/${next.prefix}${name}`.replace(/^(\.\/)+/, '');
        waiting.push({ parent, prefix: `${next.prefix}${name}/`, entries: yield* scan(parent) });
      }
    }
    return found;
  }

  return {
    /** Node 26 walks a whole tree in one trip; before that, each folder takes its own. */
    readdir(form: Form, given: unknown, choices: unknown): Steps<unknown[]> {
      const path = node.path(given);
      const options = helpers.getOptions(choices);
      if (running.rules.node < 26) return list(path, options, form === 'promise');
      return within(looks('scandir', absolute(path)), list(path, options, false));
    },

    *mkdir(_: Form, given: unknown, choices?: Options | number): Steps<string | undefined> {
      const path = node.path(given);
      const options = typeof choices === 'object' ? { ...choices } : { mode: choices };
      const mode = validators.parseFileMode(options.mode, 'mode', 0o777);
      const { recursive = false } = options;
      validators.validateBoolean(recursive, 'options.recursive');
      yield changes('mkdir', absolute(path));
      if (recursive && path !== '') return makeFolders(path, mode);
      makeFolder(path, mode);
      return undefined;
    },

    *mkdtemp(_: Form, given: unknown, options: unknown): Steps<string | Buffer> {
      const prefix = node.path(given, 'prefix');
      let path = prefix;
      while (path.length < prefix.length + 6)
        path += NAME_CHARACTERS.charAt(running.thread.world.random() * NAME_CHARACTERS.length);
      yield changes('mkdtemp', absolute(path));
      makeFolder(path, 0o700, { syscall: 'mkdtemp', path: `${prefix}XXXXXX` });
      return node.named(path, helpers.getOptions(options));
    },

    *rmdir(_: Form, given: unknown, options?: Options): Steps<void> {
      const path = node.path(given);
      if (options?.recursive) refuse("fs.rmdir's recursive option, which fs.rm replaces");
      yield changes('rmdir', absolute(path));
      const call = { syscall: 'rmdir', path };
      const folder = disk().find(path, call);
      if (!(folder instanceof Folder)) throw new Failure('ENOTDIR', call);
      if (folder.entries.size > 0) throw new Failure('ENOTEMPTY', call);
      disk().remove(disk().locate(path, call));
    },
  };
}
