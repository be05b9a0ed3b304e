// `node scripts/task.mjs FILE …` runs one of our TypeScript scripts, in a fresh clone too.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installDependencies } from './dependencies.mjs';
import { onToolingNode } from './node.mjs';

await onToolingNode(async () => {
  installDependencies();
  const [file = ''] = process.argv.splice(2, 1);
  process.argv[1] = resolve(file);
  await import(pathToFileURL(file).href);
});
