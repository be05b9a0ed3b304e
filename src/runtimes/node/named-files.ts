import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';

const EXTENSIONS = ['', '.js', '.json', '/index.js'];

/** Every stretch between two quotes, so that an apostrophe in a comment hides nothing. */
const QUOTED = /(?<=['"`])[^'"`\n\0]{1,255}(?=['"`])/g;
/** The seams in `join('data', 'a.txt')`. */
const SEAMS = /['"`],\s{0,40}['"`]/g;

const LISTING = /\b(read|open)dir\w*\([^)\n]*/g;

function kindOf(path: string): 'file' | 'folder' | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() ? 'file' : stats?.isDirectory() ? 'folder' : undefined;
  } catch {
    // Most strings are not paths, and some cannot be.
    return undefined;
  }
}

/** Leading slashes and placeholders stand for the program's folder: `${__dirname}/a.txt`. */
function namesIn(source: string): Set<string> {
  const texts = `${source}\n${source.replace(SEAMS, '/')}`.match(QUOTED) ?? [];
  return new Set(texts.map((text) => text.replace(/^(\$\{[^}]*\})?\/+/, '')));
}

/**
 * The files that a source's strings name, from any of `folders`. Reading the strings, and not the
 * calls, finds a path however it reaches `require`, `import`, `fs` or `Worker`.
 */
export function* namedFiles(source: string, folders: string[]): Generator<string> {
  const listed = namesIn(source.match(LISTING)?.join('\n') ?? '');
  for (const name of namesIn(source)) {
    for (const folder of new Set(folders)) {
      const path = resolve(folder, name);
      const extensions = /^\.\.?\//.test(name) ? EXTENSIONS : [''];
      const file = extensions.map((end) => resolve(path + end)).find((it) => kindOf(it) === 'file');
      if (file) yield file;
      // Programs list their own folder just to have some I/O, and it may hold anything.
      if (!listed.has(name) || folder.startsWith(path) || kindOf(path) !== 'folder') continue;
      for (const entry of readdirSync(path, { withFileTypes: true })) {
        if (entry.isFile()) yield join(path, entry.name);
      }
    }
  }
}
