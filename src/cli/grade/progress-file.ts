import { existsSync, readFileSync, statSync } from 'node:fs';
import { withLock } from '../../../scripts/lock.mjs';
import { writeAtomically } from '../../../scripts/stamp.mjs';
import { checkProgressFileSize, parseProgress, serializeProgress } from '../../progress/file.ts';
import { emptyProgress, mergeProgress, type Progress } from '../../progress/merge.ts';
import type { Attempt } from '../../schemas/index.ts';

export const DEFAULT_PROGRESS_FILE = 'tickwise-progress.json';

/** Throws when the file is something else, so that it is never overwritten. */
export function readProgressFile(path: string): Progress {
  if (!existsSync(path)) return emptyProgress();
  checkProgressFileSize(statSync(path).size, path);
  return parseProgress(readFileSync(path, 'utf8'), path);
}

/** Several terminals may keep the same file. */
export function keepAttempt(path: string, attempt: Attempt): void {
  const { exercise, at, answer, hints, solutionViewed } = attempt;
  const { kind: _kind, ...work } = answer;
  const draft = { exercise, device: 'terminal', at, hints, solutionViewed, ...work };
  withLock(`${path}.lock`, () => {
    const merged = mergeProgress(readProgressFile(path), { attempts: [attempt], drafts: [draft] });
    writeAtomically(path, serializeProgress(merged));
  });
}
