/** Whether two paths are the same, or one is inside the other. */
export function overlap(a: string, b: string): boolean {
  return a === b || a.startsWith(`${b}/`) || b.startsWith(`${a}/`);
}

function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let end = path.lastIndexOf('/'); end > 0; end = path.lastIndexOf('/', end - 1)) {
    folders.push(path.slice(0, end));
  }
  return folders;
}

/** The operations in flight that use each path. */
class Uses {
  readonly #at = new Map<string, Set<object>>();
  readonly #below = new Map<string, Set<object>>();

  /** Returns the sets that `operation` was put in. */
  add(operation: object, path: string): Set<object>[] {
    const enter = (index: Map<string, Set<object>>, key: string): Set<object> => {
      const users = (index.get(key) ?? new Set()).add(operation);
      index.set(key, users);
      return users;
    };
    return [
      enter(this.#at, path),
      ...foldersAbove(path).map((folder) => enter(this.#below, folder)),
    ];
  }

  hasOtherThan(operation: object | null, path: string): boolean {
    if (this.#at.size === 0) return false;
    const sets = [
      this.#below.get(path),
      ...[path, ...foldersAbove(path)].map((key) => this.#at.get(key)),
    ];
    return sets.some((users) => users && users.size > (operation && users.has(operation) ? 1 : 0));
  }
}

/** Notices when two uses of one file overlap in time and either changes it. */
export class Contention {
  readonly #readers = new Uses();
  readonly #writers = new Uses();
  readonly #entries = new Map<object, Map<string, Set<object>[]>>();

  /** `operation` is null for a synchronous use, which is over at once. */
  clashes(operation: object | null, path: string, writes: boolean): boolean {
    const key = `${String(writes)} ${path}`;
    const entries = (operation && this.#entries.get(operation)) ?? new Map<string, Set<object>[]>();
    if (entries.has(key)) return false;
    if (this.#writers.hasOtherThan(operation, path)) return true;
    if (writes && this.#readers.hasOtherThan(operation, path)) return true;
    if (!operation) return false;
    entries.set(key, (writes ? this.#writers : this.#readers).add(operation, path));
    this.#entries.set(operation, entries);
    return false;
  }

  forget(operation: object): void {
    for (const sets of this.#entries.get(operation)?.values() ?? []) {
      for (const users of sets) users.delete(operation);
    }
    this.#entries.delete(operation);
  }
}
