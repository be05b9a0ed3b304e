import type { Attempt, Draft, Learner } from '../schemas/index.ts';
import { newId } from './id.ts';
import { draftOf, emptyProgress, mergeProgress, type Progress } from './merge.ts';
import {
  decodeRecord,
  DEVICE_KEY,
  encodeRecord,
  fitsLimits,
  PREFIX,
  recordsOf,
  type Item,
} from './records.ts';

export type DraftChange = Partial<Omit<Draft, 'exercise' | 'at' | 'device'>>;
export type StoreFault = 'blocked' | 'full' | 'too-long' | 'unreadable' | 'newer';

/**
 * A learner's progress in one browser. Every call is synchronous and none throws: what cannot be
 * saved stays in memory, is tried again at the next write, and shows as a `fault`.
 */
export class ProgressStore {
  /** Replaced, never changed in place. */
  progress: Progress = emptyProgress();
  readonly #storage: () => Storage;
  readonly #listeners = new Set<() => void>();
  /** Records that this release cannot read, by key. They are never written over. */
  readonly #foreign = new Map<string, 'unreadable' | 'newer'>();
  readonly #unsaved = new Map<string, Item>();
  #writeFault: StoreFault | undefined;
  #device = newId();

  /** Takes a function because a browser that blocks storage throws when it is merely named. */
  constructor(storage: () => Storage) {
    this.#storage = storage;
    this.reload();
  }

  get fault(): StoreFault | undefined {
    return this.#writeFault ?? this.#foreign.values().next().value;
  }

  get hasUnsavedWork(): boolean {
    return this.#unsaved.size > 0;
  }

  /** Calls `listener` after every change, from this tab or another. Returns the way to stop. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  record(attempt: Attempt): void {
    this.merge({ attempts: [attempt] });
  }

  /** An exercise's latest draft; an empty one when it has none. */
  draft(exercise: string): Draft {
    return draftOf(this.progress, exercise);
  }

  saveDraft(exercise: string, change: DraftChange): void {
    const last = this.draft(exercise);
    // It has to outrank the draft that it was made from, even one from a device whose clock is ahead.
    const at = Math.max(Date.now(), last.at + 1);
    // Carrying on from another device's draft must not wipe out the code that was written here.
    const displaced = this.progress.drafts.filter(
      (draft) =>
        draft.exercise === exercise && draft.device === this.#device && draft.code !== last.code,
    );
    const draft = { ...last, ...change, device: this.#device, at };
    this.merge({ drafts: [...displaced.map(setAside), draft] });
  }

  /** Replaces an exercise's code, and keeps what was there among its earlier drafts. */
  replaceCode(exercise: string, code: string): void {
    const last = this.draft(exercise);
    if (last.code !== undefined && last.code !== code) this.merge({ drafts: [setAside(last)] });
    this.saveDraft(exercise, { code });
  }

  setLearner(learner: Learner): void {
    this.progress = { ...this.progress, learner };
    this.#save({ learner });
  }

  /** Adds progress from a file or a class. Returns how many records were new. */
  merge(incoming: Partial<Progress>): number {
    const before = new Set<unknown>([
      this.progress.learner,
      ...this.progress.attempts,
      ...this.progress.drafts,
    ]);
    const merged = mergeProgress(this.progress, incoming);
    const isNew = (item: unknown): boolean => !before.has(item);
    const added = {
      attempts: merged.attempts.filter(isNew),
      drafts: merged.drafts.filter(isNew),
      ...(isNew(merged.learner) && { learner: merged.learner }),
    };
    const count = recordsOf(added).length;
    if (count === 0) return 0;
    this.progress = merged;
    this.#save(added);
    return count;
  }

  /** Erases everything, unreadable records included. Only the learner's own request calls this. */
  reset(): void {
    this.#unsaved.clear();
    this.#guard((storage) => {
      for (const key of keysOf(storage)) storage.removeItem(key);
    });
    this.reload();
  }

  /** Reads the whole store again, keeping what has not been saved yet. */
  reload(): void {
    this.#foreign.clear();
    const parts: Partial<Progress>[] = [];
    this.#guard((storage) => {
      this.#device = storage.getItem(DEVICE_KEY) ?? this.#device;
      for (const key of keysOf(storage)) parts.push(this.#decode(key, storage.getItem(key)));
    });
    for (const [key, item] of this.#unsaved) parts.unshift(this.#decode(key, encodeRecord(item)));
    this.progress = mergeProgress(...parts);
    if (this.#unsaved.size > 0) this.#flush();
    this.#notify();
  }

  /** Takes in what another tab did, from the `storage` event. */
  receive(changes: readonly Pick<StorageEvent, 'key' | 'newValue'>[]): void {
    const ours = changes.filter(({ key }) => key === null || key.startsWith(PREFIX));
    if (ours.length === 0) return;
    if (ours.some(({ newValue }) => newValue === null)) {
      this.reload();
      return;
    }
    const parts = ours.map(({ key, newValue }) => this.#decode(key ?? '', newValue));
    const { learner = this.progress.learner } = parts.findLast((part) => part.learner) ?? {};
    this.progress = mergeProgress({ ...this.progress, learner }, ...parts);
    this.#notify();
  }

  #decode(key: string, text: string | null): Partial<Progress> {
    const decoded = text === null ? {} : decodeRecord(key, text);
    if (typeof decoded !== 'string') return decoded;
    this.#foreign.set(key, decoded);
    return {};
  }

  #save(added: Partial<Progress>): void {
    for (const [key, item] of recordsOf(added)) this.#unsaved.set(key, item);
    this.#flush();
    this.#notify();
  }

  #flush(): void {
    this.#guard((storage) => {
      if (storage.getItem(DEVICE_KEY) === null) storage.setItem(DEVICE_KEY, this.#device);
      for (const [key, item] of this.#unsaved) {
        if (!fitsLimits(item)) continue;
        // A record goes beside an unreadable one, where reading finds it just the same.
        let free = key;
        while (this.#foreign.has(free)) free += '+';
        storage.setItem(free, encodeRecord(item));
        this.#unsaved.delete(key);
      }
    });
    if (this.#unsaved.size > 0) this.#writeFault ??= 'too-long';
  }

  #guard(use: (storage: Storage) => void): void {
    try {
      use(this.#storage());
      this.#writeFault = undefined;
    } catch (error) {
      this.#writeFault = (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}

/** A copy that no device will write over. */
function setAside(draft: Draft): Draft {
  return { ...draft, device: newId() };
}

function keysOf(storage: Storage): string[] {
  return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '').filter(
    (key) => key.startsWith(PREFIX),
  );
}
