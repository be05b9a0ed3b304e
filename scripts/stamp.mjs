// A stamp lists the files that something in .build/ was made from, with their modification times.
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ROOT } from './package.mjs';

/** @param {string} path absolute, or from the package's root */
export const changedAt = (path) =>
  statSync(resolve(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @param {string} name */
const stampPath = (name) => join(ROOT, '.build', 'stamps', `${name}.json`);

/**
 * A reader sees the old file or the new one, never part of either.
 * @param {string} path
 * @param {string | Uint8Array} contents
 */
export function writeAtomically(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${crypto.randomUUID()}`;
  writeFileSync(draft, contents);
  renameSync(draft, path);
}

/** @param {string} name */
export function isFresh(name) {
  try {
    /** @type {unknown} */
    const times = JSON.parse(readFileSync(stampPath(name), 'utf8'));
    return Object.entries(times ?? {}).every(([path, time]) => changedAt(path) === time);
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @param {string[]} sources paths from the package's root
 * @param {string} output
 * @param {number} startedAt a source saved after this time may not be in the output
 */
export function stamp(name, sources, output, startedAt) {
  const times = Object.fromEntries(sources.map((path) => [path, changedAt(path)]));
  if (Object.values(times).some((time) => time > startedAt && time <= Date.now())) return;
  writeAtomically(stampPath(name), JSON.stringify({ ...times, [output]: changedAt(output) }));
}
