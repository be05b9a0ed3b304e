import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, expectAccessible, siteFolder, test } from './fixtures.ts';
import { builtPages, guessedBlocks } from './learner.ts';

const SCRIPT_BUDGET_BYTES = 30_000;
const SHARES = 4;

/** The start of each listing or table that has to be scrolled sideways. */
function scrollingBoxes(page: Page) {
  return page
    .locator('pre, textarea, .table-scroll')
    .evaluateAll((boxes) =>
      boxes
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map((box) => box.textContent.slice(0, 60)),
    );
}

// The pages are known only once the site is built, so each test takes a share of them.
for (let share = 0; share < SHARES; share++) {
  test(`pages load whole, fit a phone and pass axe (${share + 1} of ${SHARES})`, async ({
    page,
  }) => {
    test.slow();
    const faults: string[] = [];
    let scripts: Promise<Buffer>[] = [];
    page.on('pageerror', (error) => faults.push(`${page.url()}: ${error.message}`));
    page.on('response', (response) => {
      const { pathname } = new URL(response.url());
      // The class pages ask whether a class server is there.
      if (response.status() >= 400 && !pathname.includes('/api/'))
        faults.push(`${response.status()} ${pathname}`);
      if (pathname.endsWith('.js')) scripts.push(response.body().catch(() => Buffer.alloc(0)));
    });
    await page.setViewportSize({ width: 375, height: 800 });
    await page.emulateMedia({ colorScheme: share % 2 ? 'dark' : 'light' });

    for (const path of builtPages().filter((_, index) => index % SHARES === share)) {
      scripts = [];
      await page.goto(path);
      await expect(page.locator('astro-island[client="load"][ssr]')).toHaveCount(0);
      await expect(guessedBlocks(page)).toHaveCount(0);
      await expectAccessible(page);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(375);
      if (/^(chapters|reference)\//.test(path))
        expect.soft(await scrollingBoxes(page), path).toEqual([]);
      if (!path.startsWith('chapters/')) continue;
      const inline = await page.locator('script:not([src])').allTextContents();
      const files = [inline.join('\n'), ...(await Promise.all(scripts))];
      const bytes = files.reduce((sum, text) => sum + gzipSync(text).length, 0);
      expect.soft(bytes, `gzipped JavaScript of ${path}`).toBeLessThanOrEqual(SCRIPT_BUDGET_BYTES);
    }
    expect(faults).toEqual([]);
  });
}

test('a chapter is laid out by degrees, unless it must open at a place in it', async ({ page }) => {
  const top = () =>
    page.locator('#chapter-exercises').evaluate((it) => (it as HTMLElement).offsetTop);
  const scripts = Promise.withResolvers<void>();
  await page.route('**/gradual-layout*.js', (route) =>
    scripts.promise.then(() => route.continue()),
  );

  await page.goto('chapters/timers/#chapter-exercises', { waitUntil: 'commit' });
  await expect(page.locator('.turn-page')).toBeAttached();
  await expect(guessedBlocks(page)).toHaveCount(0);

  await page.goto('chapters/promises/', { waitUntil: 'commit' });
  await expect(page.locator('.turn-page')).toHaveCSS('content-visibility', 'auto');
  const guess = await top();
  scripts.resolve();
  await expect(guessedBlocks(page)).toHaveCount(0);
  expect(await top()).not.toBe(guess);

  await page.locator('#chapter-exercises').scrollIntoViewIfNeeded();
  await page.reload();
  await expect(page.locator('html')).not.toHaveAttribute('data-arriving');
  await expect(page.locator('#chapter-exercises')).toBeInViewport();
});

test('every link leads to a page and a place in it that exist', async ({ page }) => {
  const html = builtPages().map((path) => [
    path,
    readFileSync(join(siteFolder(), path, 'index.html'), 'utf8'),
  ]);
  const broken = await page.evaluate((sources) => {
    const root = 'http://site.invalid/base/';
    const pages = new Map(
      sources.map(([path, text]) => [
        root + path,
        new DOMParser().parseFromString(text, 'text/html'),
      ]),
    );
    return [...pages].flatMap(([address, { links }]) =>
      [...links].flatMap((link) => {
        const { origin, pathname, hash } = new URL(link.getAttribute('href')!, address);
        if (!root.startsWith(origin)) return [];
        const target = pages.get(origin + pathname);
        // A hash with an equals sign carries settings, as the playground's does.
        const found =
          target &&
          (!hash || hash.includes('=') || target.getElementById(decodeURI(hash.slice(1))));
        return found ? [] : [`${address} -> ${link.getAttribute('href')}`];
      }),
    );
  }, html);
  expect(broken).toEqual([]);
});

test('an address that is no page leads home, from any depth', async ({ page, site }) => {
  for (const path of ['nowhere', 'chapters/gone/for/good/']) {
    expect((await page.goto(path))?.status()).toBe(404);
    await expect(page.getByRole('link')).toHaveAttribute('href', `${site}#syllabus`);
  }
  await expect(page.getByRole('link')).toHaveCSS('text-decoration-line', 'none');
  await expectAccessible(page);
});
