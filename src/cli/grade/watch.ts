import { realpathSync, watch } from 'node:fs';
import { basename, dirname } from 'node:path';

/** An editor may save in several steps. */
const SETTLE_MS = 80;

/** Calls `onSave` after a file changes, never while an earlier call is still running. */
export function watchFiles(paths: string[], onSave: () => Promise<void>): void {
  let timer: NodeJS.Timeout | undefined;
  let running = onSave();
  for (const path of paths.map((name) => realpathSync(name))) {
    // The folder is watched because many editors save by replacing the file.
    watch(dirname(path), (_event, name) => {
      if (name !== basename(path)) return;
      clearTimeout(timer);
      timer = setTimeout(() => {
        running = running.then(onSave);
      }, SETTLE_MS);
    });
  }
}
