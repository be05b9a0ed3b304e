type Collection = unknown[] | { size: number; clear(): void };

/** What the build appends to a Node file that has top-level state. */
export interface ModuleState {
  save(): unknown[];
  restore(saved: unknown[]): void;
  collections: Collection[];
}

const sizeOf = (collection: Collection) =>
  Array.isArray(collection) ? collection.length : collection.size;

/** Returns a function that puts a file's state back as it is now. */
export function resetterOf(state: ModuleState): () => void {
  const saved = state.save();
  // A collection that the file filled as it loaded is a table, not a record of a run.
  const records = state.collections.filter((collection) => sizeOf(collection) === 0);
  return () => {
    state.restore(saved);
    for (const record of records) {
      if (sizeOf(record) === 0) continue;
      if (Array.isArray(record)) record.length = 0;
      else record.clear();
    }
  };
}
