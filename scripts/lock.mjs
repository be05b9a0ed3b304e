// Several commands may start at once in a fresh clone, before any library is installed.
import { linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** @param {unknown} error */
const codeOf = (error) => /** @type {NodeJS.ErrnoException} */ (error).code;

/** @param {string} path */
function clearIfAbandoned(path) {
  try {
    process.kill(Number(readFileSync(path, 'utf8')), 0);
  } catch (error) {
    if (codeOf(error) === 'ESRCH') rmSync(path, { force: true });
  }
}

/**
 * Runs `work` while no other process holds the lock file `path`.
 * @param {string} path
 * @param {() => void} work
 */
export function withLock(path, work) {
  mkdirSync(dirname(path), { recursive: true });
  // Linking makes the lock appear with its owner's id already in it.
  const claim = `${path}.${process.pid}`;
  writeFileSync(claim, String(process.pid));
  for (;;) {
    try {
      linkSync(claim, path);
      break;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
      clearIfAbandoned(path);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
    }
  }
  rmSync(claim);
  try {
    work();
  } finally {
    rmSync(path, { force: true });
  }
}
