// Builds .build/libraries/<bundle>-<major>.js from src/engine/modules/*/bundle.ts and Node's own
// lib/ files. Usage: node scripts/build-libraries.ts [--keep-going] [bundle…]
import { existsSync, globSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { BASE_BUNDLE, scriptName, type Script } from '../src/engine/library/bundle.ts';
import { NODE_MAJORS, type NodeMajor } from '../src/trace/index.ts';
import { licenceNotice } from './build-libraries/node-binary.ts';
import { isFresh, readStamp, stampOf, writeWhole } from './build-libraries/stamps.ts';

const root = dirname(import.meta.dirname);
const output = join(root, '.build/libraries');
const stamps = join(root, '.build/library-stamps');
const began = Date.now();

const { values, positionals } = parseArgs({
  options: { 'keep-going': { type: 'boolean' } },
  allowPositionals: true,
});
const find = (...patterns: string[]) =>
  globSync(patterns, { cwd: root })
    .filter((path) => !path.endsWith('.test.ts'))
    .map((path) => join(root, path));
const entries = new Map(
  find('src/engine/modules/*/bundle.ts').map((path) => [basename(dirname(path)), path]),
);
const tools = find(
  'scripts/{node.mjs,build-libraries.ts,build-libraries/*}',
  'src/engine/compile/*',
);

const stampPath = (name: string) => join(stamps, `${name}.json`);
const scriptPath = (name: string, major: NodeMajor) =>
  join(output, `${scriptName(name, major)}.js`);
const textOf = (notice: string, script: Script) => `${notice}(${JSON.stringify(script)})\n`;

async function rebuild(name: string, entry: string): Promise<void> {
  // Loaded only now, so that a build with nothing to do takes no longer than starting Node.
  const { buildBundle } = await import('./build-libraries/bundle-script.ts');
  const { scripts, keys, inputs } = await buildBundle(entry, root);
  for (const [major, script] of scripts) {
    const notice = Object.keys(script.files).length > 0 ? licenceNotice(major) : '';
    if (name === BASE_BUNDLE) script.directory = directoryFor(major, keys[major]);
    writeWhole(scriptPath(name, major), textOf(notice, script));
  }
  writeWhole(stampPath(name), JSON.stringify(stampOf([...inputs, ...tools], keys, began)));
}

function directoryFor(major: NodeMajor, baseKeys?: string[]): Record<string, string[]> {
  const keysOf = (name: string) =>
    (name === BASE_BUNDLE ? baseKeys : undefined) ?? readStamp(stampPath(name))?.keys[major] ?? [];
  return Object.fromEntries([...entries.keys()].sort().map((name) => [name, keysOf(name)]));
}

/** The base script says where everything else is, so it follows changes to the other bundles. */
function updateDirectory(major: NodeMajor): void {
  const path = scriptPath(BASE_BUNDLE, major);
  if (!existsSync(path)) return;
  const text = readFileSync(path, 'utf8');
  const start = text.indexOf('({');
  const script = JSON.parse(text.slice(start + 1, text.lastIndexOf(')'))) as Script;
  const updated = textOf(text.slice(0, start), { ...script, directory: directoryFor(major) });
  if (updated !== text) writeWhole(path, updated);
}

mkdirSync(output, { recursive: true });
mkdirSync(stamps, { recursive: true });
for (const [name, entry] of entries) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const present = NODE_MAJORS.every((major) => existsSync(scriptPath(name, major)));
  if (present && isFresh(readStamp(stampPath(name)))) continue;
  try {
    await rebuild(name, entry);
  } catch (error) {
    process.stderr.write(`The library ${name} was not built. ${String(error)}\n`);
    if (!values['keep-going']) process.exitCode = 1;
  }
}
NODE_MAJORS.forEach(updateDirectory);
