import { absolute, disk, Failure, Folder, type Entry } from './disk.ts';
import type { NodeParts, Options } from './node-parts.ts';
import { changes, looks, type Form, type Steps } from './steps.ts';

/** A path, and what was there when its folder was listed. */
type Found = [path: string, entry: Entry];

function isFilled(found: Found): found is [string, Folder] {
  return found[1] instanceof Folder && found[1].entries.size > 0;
}

function removeEach(level: Found[]): void {
  for (const [path] of level)
    if (disk().peek(path)) disk().remove(disk().locate(path, { syscall: 'rm', path }));
}

/**
 * Node removes a folder's entries side by side (internal/fs/rimraf.js). Here each level's calls of
 * one kind are a single trip, which takes as many turns of the loop as Node's longest chain does,
 * and spares the search the orders of removals that print nothing.
 */
function* removeLevel(resource: string, level: Found[]): Steps<void> {
  yield looks('lstat', resource);
  yield changes(level.some(([, entry]) => entry instanceof Folder) ? 'rmdir' : 'unlink', resource);
  const filled = level.filter(isFilled);
  removeEach(level.filter((found) => !isFilled(found)));
  if (filled.length === 0) return;
  yield looks('scandir', resource);
  const below = filled.flatMap(([path, { entries }]) =>
    [...entries].map(([name, entry]): Found => [`${path}/${name}`, entry]),
  );
  yield* removeLevel(resource, below);
  yield changes('rmdir', resource);
  const [path] = filled.find(isFilled) ?? [];
  if (path !== undefined) throw new Failure('ENOTEMPTY', { syscall: 'rmdir', path });
  removeEach(filled);
}

/** `rm`. */
export function removal(node: NodeParts) {
  const { validateBoolean, validateObject } = node.validators;

  return function* (_: Form, given: unknown, options: Options = {}): Steps<void> {
    const path = node.path(given);
    validateObject(options, 'options');
    const { recursive = false, force = false } = options;
    validateBoolean(recursive, 'options.recursive');
    validateBoolean(force, 'options.force');
    const resource = absolute(path);
    yield looks('lstat', resource);
    const call = { syscall: 'lstat', path };
    const entry = force ? disk().peek(path) : disk().find(path, call);
    if (entry instanceof Folder && !recursive) throw node.isFolderError(path);
    if (entry) yield* removeLevel(resource, [[path, entry]]);
    else yield looks('lstat', resource);
  };
}
