import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';

/** With links followed as far as the path exists. */
function realPath(path: string): string {
  return existsSync(path)
    ? realpathSync.native(path)
    : join(realPath(dirname(path)), basename(path));
}

/** Refuses to keep learners' data where the static server would hand it to anyone. */
export function assertNotServed(file: string, folder: string): void {
  const served = realPath(resolve(folder)) + sep;
  const whereNamed = join(realPath(dirname(resolve(file))), basename(file));
  if ([whereNamed, realPath(whereNamed)].some((path) => path.startsWith(served))) {
    throw new Error(
      `${file} is inside ${folder}, whose files anyone can download. Keep it somewhere else.`,
    );
  }
}
