import { existsSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';

/** What a bundle was last built from. */
export interface Stamp {
  /** Modification times, by path. */
  inputs: Record<string, number>;
  keys: Record<number, string[]>;
}

const modified = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Readers, and other builds running at once, see the old file or the new one, never a part. */
export function writeWhole(path: string, text: string): void {
  const draft = `${path}.${String(process.pid)}`;
  writeFileSync(draft, text);
  renameSync(draft, path);
}

export function readStamp(path: string): Stamp | undefined {
  return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Stamp) : undefined;
}

/** A file edited since the build began may have been read before the edit, so it stays stale. */
export function stampOf(inputs: string[], keys: Stamp['keys'], began: number): Stamp {
  const times = inputs.map((path) => [path, modified(path) > began ? -1 : modified(path)] as const);
  return { inputs: Object.fromEntries(times), keys };
}

export function isFresh(stamp: Stamp | undefined): boolean {
  return !!stamp && Object.entries(stamp.inputs).every(([path, time]) => modified(path) === time);
}
