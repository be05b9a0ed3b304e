// `npm run bench` runs each file in bench/ in a process of its own. `npm run bench -- NAME…` picks.
import { spawnSync } from 'node:child_process';
import { globSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, join } from 'node:path';
import { installChromium } from './browser.mjs';
import { buildLibraries } from './bundle.mjs';
import { ROOT } from './package.mjs';

const all = globSync('bench/*.ts', { cwd: ROOT })
  .map((path) => basename(path, '.ts'))
  .sort();
const names = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = names.find((name) => !all.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark named ${unknown}. There are: ${all.join(', ')}.`);
  process.exit(2);
}

installChromium();
buildLibraries();
console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model ?? 'CPU'}`);
for (const name of names) {
  console.log(`\n${name}`);
  const file = join(ROOT, 'bench', `${name}.ts`);
  const { status } = spawnSync(process.execPath, [file], { cwd: ROOT, stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
