import { parseProgress } from '../progress/file.ts';
import type { Work } from './gradebook.ts';

/** Reads a learner's exported file, or throws a `ProgressFileError` that names it. */
export function readWork(bytes: Uint8Array, fileName: string): Work {
  const { learner = {}, attempts } = parseProgress(new TextDecoder().decode(bytes), fileName);
  return { source: fileName, learner, attempts };
}
