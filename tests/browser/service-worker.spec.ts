// The service worker against awkward hosts. The site has a few files, so that it installs at once.
import { serveStatic } from '@hono/node-server/serve-static';
import type { Page } from '@playwright/test';
import { Hono, type MiddlewareHandler } from 'hono';
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { writeHostingFiles } from '../../src/cli/build/hosting.ts';
import { writeFiles } from '../../src/runtimes/node/write-files.ts';
import { expect, listen, test } from './fixtures.ts';

test.use({ serviceWorkers: 'allow' });

/** Replaces the site. Each page's title is the name that its script gives it. */
async function release(name: string, more: Record<string, string> = {}) {
  const folder = test.info().outputPath('site');
  const page = `<!doctype html><script src="/_astro/${name}.js"></script>`;
  const files = {
    'index.html': page,
    'timers/index.html': page,
    [`_astro/${name}.js`]: `document.title = '${name}';`,
    ...more,
  };
  fs.rmSync(folder, { recursive: true, force: true });
  writeFiles(folder, files);
  await writeHostingFiles(folder);
  return folder;
}

/** Has the browser fetch the host's service worker, and gives the state that it comes to rest in. */
function install(page: Page) {
  return page.evaluate(async () => {
    const { serviceWorker } = navigator;
    const known = await serviceWorker.getRegistration();
    const registration = await (known?.update() ?? serviceWorker.register('/service-worker.js'));
    const worker = (known ?? registration).installing!;
    while (![known ? 'installed' : 'activated', 'redundant'].includes(worker.state)) {
      await new Promise((resolve) => (worker.onstatechange = resolve));
    }
    return worker.state;
  });
}

/** Visits the first release on a host with the given quirk. */
async function visit(page: Page, quirk: MiddlewareHandler = (_, next) => next()) {
  const root = await release('first');
  const host = await listen(new Hono().use(quirk, serveStatic({ root })).fetch);
  await page.goto(host.origin);
  expect(await install(page)).toBe('activated');
  return { ...host, root };
}

const cacheCount = (page: Page) => page.evaluate(async () => (await caches.keys()).length);
const isolated = (page: Page) => page.evaluate(() => crossOriginIsolated);

test('a page opens offline by any of its addresses, though the host redirects and varies', async ({
  page,
}) => {
  const host = await visit(page, async (c, next) => {
    if (c.req.path === '/timers/' && !c.req.query('lang')) return c.redirect('?lang=en');
    await next();
    c.header('Vary', '*');
  });
  await page.goto(`${host.origin}/timers/`);
  await expect(page).toHaveURL(/\?lang=en$/);
  host.close();
  for (const path of ['timers/', 'timers/index.html', 'timers/?from=mail', 'timers?a=1#b']) {
    await page.goto(`${host.origin}/${path}`);
    expect([await page.title(), await isolated(page)], path).toEqual(['first', true]);
  }
  await expect(page).toHaveURL(`${host.origin}/timers/?a=1#b`);
});

test('an update shows at the next page, though the host lets pages be cached', async ({ page }) => {
  const host = await visit(page, async (c, next) => {
    await next();
    c.header('Cache-Control', 'max-age=600');
  });
  await release('second');
  await page.goto(`${host.origin}/timers/`);
  expect(await page.title()).toBe('second');
  host.close();
});

test('an unfinished upload or a full disk leaves the earlier release, and only that', async ({
  page,
}) => {
  const host = await visit(page, async (c, next) => {
    await next();
    if (c.res.status === 404) c.res = c.html('The home page, for any address.', 200);
  });
  await release('second');
  fs.rmSync(join(host.root, '_astro/second.js'));
  expect([await install(page), await cacheCount(page)]).toEqual(['redundant', 1]);

  await release('third', { '_astro/large.js': randomBytes(1e6).toString('hex') });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', {
    origin: host.origin,
    quotaSize: 500_000,
  });
  expect([await install(page), await cacheCount(page)]).toEqual(['redundant', 1]);
  host.close();
  await page.reload();
  expect(await page.title()).toBe('first');
});

test('an earlier release is dropped once its last page has closed', async ({ page, context }) => {
  const host = await visit(page);
  await release('second');
  expect([await install(page), await cacheCount(page)]).toEqual(['installed', 2]);
  // A hard reload bypasses the worker, so no page is using the first release after it.
  const loaded = page.waitForEvent('load');
  await (await context.newCDPSession(page)).send('Page.reload', { ignoreCache: true });
  await loaded;
  await expect.poll(() => cacheCount(page)).toBe(1);
  host.close();
  await page.reload();
  expect(await page.title()).toBe('second');
});

test('another site on the origin keeps its headers, and cannot end offline use', async ({
  page,
}) => {
  const host = await visit(page, async (c, next) =>
    c.req.path === '/wiki/' ? c.html('<title>wiki</title>') : next(),
  );
  await page.goto(`${host.origin}/wiki/`);
  expect([await page.title(), await isolated(page)]).toEqual(['wiki', false]);
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await page.goto(host.origin);
  await expect
    .poll(() => page.evaluate(async () => (await caches.match('/timers/'))?.ok))
    .toBe(true);
  host.close();
});

test('a request for part of a file gets that part', async ({ page }) => {
  const host = await visit(page);
  const part = await page.evaluate(async () => {
    const response = await fetch('/_astro/first.js', { headers: { Range: 'bytes=0-7' } });
    return [response.status, await response.text()];
  });
  expect(part).toEqual([206, 'document']);
  host.close();
});
