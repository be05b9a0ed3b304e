import { join } from 'node:path';
import { listFolder, readText } from './files.ts';
import { OUR_FOLDER } from './folders.ts';

export const HARNESS_ENTRY = 'tickwise/main.cjs';
const LIBRARY = join(OUR_FOLDER, 'graders', 'harness');

let library: Record<string, string> | undefined;

/** The harness library, and an entry that starts it on the answer in `file`. */
export function harnessFiles(file: string): Record<string, string> {
  library ??= Object.fromEntries(
    listFolder(LIBRARY)
      .filter(({ name }) => name.endsWith('.cjs'))
      .map(({ name }) => [`tickwise/${name}`, readText(join(LIBRARY, name))]),
  );
  const load = file.endsWith('.mjs') ? 'import' : 'require';
  return {
    ...library,
    [HARNESS_ENTRY]: `require('./run.cjs').run(() => require('../harness.cjs'), () => ${load}('../${file}'));\n`,
    'tickwise.cjs': "exports.work = require('./tickwise/clock.cjs').work;\n",
  };
}
