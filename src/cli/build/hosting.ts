import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/package.mjs';
import type { Release } from '../../components/offline/release.ts';
import { SITE_HEADERS } from '../../server/static-site.ts';
import { listFiles } from './out-folder.ts';

/** Adds the service worker, and the headers file that Netlify and Cloudflare Pages read. */
export async function writeHostingFiles(site: string): Promise<void> {
  const files = listFiles(site);
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(join(site, file)));
  const release: Release = {
    version: hash.digest('hex').slice(0, 16),
    files: files.map((file) => file.replace(/(^|\/)index\.html$/, '$1')),
    headers: SITE_HEADERS,
  };
  await build({
    entryPoints: [join(ROOT, 'src/components/offline/service-worker.ts')],
    outfile: join(site, 'service-worker.js'),
    define: { RELEASE: JSON.stringify(release) },
    bundle: true,
    minify: true,
  });

  const headers = Object.entries(SITE_HEADERS).map(([name, value]) => `  ${name}: ${value}\n`);
  writeFileSync(
    join(site, '_headers'),
    `/*\n${headers.join('')}\n/_astro/*\n  Cache-Control: public, max-age=31536000, immutable\n`,
  );
  // Without this, GitHub Pages leaves out `_astro/`.
  writeFileSync(join(site, '.nojekyll'), '');
}
