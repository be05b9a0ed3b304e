import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import type { Program } from '../../trace/index.ts';
import { namedFiles } from './named-files.ts';

export const MAX_FILES = 200;
export const MAX_BYTES = 5_000_000;

const SCRIPT = /\.[cm]?[jt]s$/;

const shown = (path: string) => relative('.', path);
const isInside = (folder: string, path: string) => relative(folder, path).split(sep)[0] !== '..';

/** A byte-order mark is part of a data file, as it is to Node. */
function readText(path: string, isCode: boolean): string {
  const bytes = readFileSync(path);
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: !isCode }).decode(bytes);
  } catch {
    throw new Error(`${shown(path)} is not UTF-8 text, the only kind of file a program can bring.`);
  }
}

function gather(entry: string): Map<string, string> {
  const texts = new Map<string, string>();
  const paths = new Set([entry]);
  let bytes = 0;
  for (const path of paths) {
    bytes += statSync(path).size;
    if (bytes > MAX_BYTES || texts.size === MAX_FILES) {
      const limit = `${MAX_FILES} files or ${MAX_BYTES / 1e6} MB`;
      throw new Error(`${shown(path)} takes the program past its limit of ${limit}.`);
    }
    const isCode = path === entry || SCRIPT.test(path);
    const text = readText(path, isCode);
    texts.set(path, text);
    if (isCode)
      for (const file of namedFiles(text, [dirname(path), dirname(entry)])) paths.add(file);
  }
  return texts;
}

function nearestManifest(folder: string): string | undefined {
  const path = join(folder, 'package.json');
  if (existsSync(path)) return path;
  return dirname(folder) === folder ? undefined : nearestManifest(dirname(folder));
}

/** The rest may name private packages and addresses, and a course publishes its programs. */
function moduleTypeOnly(manifest: string): string {
  const text = readText(manifest, true);
  try {
    return JSON.stringify(JSON.parse(text), ['type']);
  } catch (error) {
    throw new Error(`${shown(manifest)} is not valid JSON: ${(error as Error).message}`, {
      cause: error,
    });
  }
}

/**
 * Reads a program from disk, with the files that it names. Its folder is the deepest one that holds
 * them all. Throws an error for the user when a file cannot come along.
 */
export function readProgram(file: string, settings: Pick<Program, 'node' | 'env'> = {}): Program {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new Error(`There is no file named ${file}.`);
  if (!stats.isFile()) throw new Error(`${file} is not a file. Name the program's entry file.`);
  const entry = realpathSync(file);
  const texts = gather(entry);

  let root = dirname(entry);
  for (const path of texts.keys()) while (!isInside(root, path)) root = dirname(root);

  // The nearest package.json decides whether a .js or .ts file is CommonJS or an ES module.
  for (const path of [...texts.keys()].filter((name) => /\.[jt]s$/.test(name))) {
    const manifest = nearestManifest(dirname(path));
    if (!manifest) continue;
    const place = isInside(root, manifest) ? manifest : join(root, 'package.json');
    if (!texts.has(place)) texts.set(place, moduleTypeOnly(manifest));
  }

  const name = (path: string) => relative(root, path).replaceAll(sep, '/');
  const files = Object.fromEntries([...texts].map(([path, text]) => [name(path), text]));
  return { ...settings, files, entry: name(entry) };
}
