import { join } from 'node:path';
import { close, createIndex } from 'pagefind';
import { writeFiles } from '../../runtimes/node/write-files.ts';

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
    const used = files.filter(({ path }) => !UNUSED.test(path));
    writeFiles(join(site, 'pagefind'), Object.fromEntries(used.map((it) => [it.path, it.content])));
  } finally {
    await close();
  }
}
