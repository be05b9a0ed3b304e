import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { close, createIndex } from 'pagefind';

/** Pagefind's ready-made interfaces. The site has its own, and every file is cached for offline use. */
const UNUSED = /-ui\.|highlight/;

/** These make excerpts that nobody can read. */
const NOT_PROSE = [
  'pre',
  '.example-box',
  '.diagram > :not(figcaption)',
  '.exercise > :not(header)',
  '.exercise-heading > .eyebrow',
];

export async function writeSearchIndex(site: string): Promise<void> {
  try {
    const { index, errors } = await createIndex({ excludeSelectors: NOT_PROSE });
    if (!index) throw new Error(`The search index could not be made: ${errors.join(' ')}`);
    await index.addDirectory({ path: site });
    const { files } = await index.getFiles();
    for (const { path, content } of files.filter(({ path }) => !UNUSED.test(path))) {
      const target = join(site, 'pagefind', path);
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, content);
    }
  } finally {
    await close();
  }
}
