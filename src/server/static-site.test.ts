import { join } from 'node:path';
import { expect, it } from 'vitest';
import { temporaryFolder } from '../../tests/support/temporary-folder.ts';
import { SITE_HEADERS, staticSite } from './static-site.ts';

function site(base?: string) {
  const folder = temporaryFolder({
    'private.txt': 'private',
    'site/index.html': 'home',
    'site/404.html': 'lost',
    'site/chapter/index.html': 'chapter',
    'site/_astro/a.js': '',
  });
  return staticSite(join(folder, 'site'), base);
}

it('sends the isolation headers with 200, 304 and 404', async () => {
  const app = site();
  const first = await app.request('/');
  const again = await app.request('/', {
    headers: { 'If-None-Match': first.headers.get('ETag')! },
  });
  const lost = await app.request('/nowhere/');
  expect([first.status, again.status, lost.status]).toEqual([200, 304, 404]);
  expect([await first.text(), await lost.text()]).toEqual(['home', 'lost']);
  for (const { headers } of [first, again, lost]) {
    for (const [name, value] of Object.entries(SITE_HEADERS)) expect(headers.get(name)).toBe(value);
  }
});

it('lets only hashed files that exist be cached for good', async () => {
  const app = site();
  const policy = async (path: string) => (await app.request(path)).headers.get('Cache-Control');
  expect(await policy('/_astro/a.js')).toContain('immutable');
  expect([await policy('/'), await policy('/_astro/b.js')]).toEqual(['no-cache', 'no-cache']);
});

it("adds the slash that a page's relative links need, under a base too", async () => {
  const app = site('/a/b');
  const target = async (path: string) => (await app.request(path)).headers.get('Location');
  expect([await target('/a/b'), await target('/a/b/chapter?q=1')]).toEqual([
    './b/',
    './chapter/?q=1',
  ]);
  expect(await (await app.request('/a/b/chapter/')).text()).toBe('chapter');
});

it.each(['/../private.txt', '/%2e%2e/private.txt', '/..%2fprivate.txt', '/%00', '/%'])(
  'serves nothing for %s',
  async (path) => expect((await site().request(path)).status).toBe(404),
);
