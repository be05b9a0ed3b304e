import { globSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { ROOT } from '../../scripts/package.mjs';

export const SETTINGS_FILE = 'tickwise.yaml';
export const OUR_FOLDER = resolve(ROOT);

const SIGNS_OF_A_COURSE = [SETTINGS_FILE, 'content/chapters/*.mdx', 'exercises/*/exercise.yaml'];

function nearestCourse(folder: string): string | undefined {
  if (folder === OUR_FOLDER || globSync(SIGNS_OF_A_COURSE, { cwd: folder }).length > 0)
    return folder;
  return dirname(folder) === folder ? undefined : nearestCourse(dirname(folder));
}

/**
 * The folders that make up the course for someone working in `cwd`: ours, then their own unless
 * they are in our checkout. `TICKWISE_COURSE` names a folder that is a whole course by itself.
 */
export function courseFolders(cwd: string = process.cwd()): string[] {
  const only = process.env.TICKWISE_COURSE;
  if (only) return [resolve(only)];
  const own = nearestCourse(resolve(cwd)) ?? resolve(cwd);
  return own === OUR_FOLDER ? [OUR_FOLDER] : [OUR_FOLDER, own];
}
