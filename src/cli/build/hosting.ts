import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/package.mjs';
import type { Release } from '../../components/offline/release.ts';
import { SITE_HEADERS } from '../../server/static-site.ts';
import { listFiles } from './out-folder.ts';

async function writeServiceWorker(site: string): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, 'src/components/offline/service-worker.ts')],
    bundle: true,
    minify: true,
    write: false,
  });
  const script = outputFiles.map(({ text }) => text).join('');
  // A host may answer for its error page with an error.
  const files = listFiles(site).filter((file) => file !== '404.html');
  // Two workers that differ must not share a cache: installing one would empty the other's.
  const hash = createHash('sha256').update(script).update(JSON.stringify(SITE_HEADERS));
  for (const file of files) hash.update(file).update(readFileSync(join(site, file)));
  const release: Release = {
    version: hash.digest('hex').slice(0, 16),
    files: files.map((file) => file.replace(/(^|\/)index\.html$/, '$1')),
    headers: SITE_HEADERS,
  };
  writeFileSync(
    join(site, 'service-worker.js'),
    `const RELEASE = ${JSON.stringify(release)};\n${script}`,
  );
}

/** Adds the service worker, and the headers file that Netlify and Cloudflare Pages read. */
export async function writeHostingFiles(site: string): Promise<void> {
  await writeServiceWorker(site);
  const headers = Object.entries(SITE_HEADERS).map(([name, value]) => `  ${name}: ${value}\n`);
  writeFileSync(
    join(site, '_headers'),
    `/*\n${headers.join('')}\n/_astro/*\n  Cache-Control: public, max-age=31536000, immutable\n`,
  );
  // Without this, GitHub Pages leaves out `_astro/`.
  writeFileSync(join(site, '.nojekyll'), '');
}
