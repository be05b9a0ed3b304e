import type { Page } from '@playwright/test';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import fs from 'node:fs';
import { join } from 'node:path';
import { writeHostingFiles } from '../../src/cli/build/hosting.ts';
import { listFiles } from '../../src/cli/build/out-folder.ts';
import { expect, listen, siteFolder, test } from './fixtures.ts';
import {
  button,
  course,
  exerciseOn,
  sample,
  solveFix,
  solvePrediction,
  writeCode,
} from './learner.ts';

test.use({ serviceWorkers: 'allow' });

/** A host that serves files and sets no headers. */
async function plainHost() {
  const site = { folder: siteFolder() };
  const app = new Hono().get('/docs/*', (c, next) =>
    serveStatic({ root: site.folder, rewriteRequestPath: (path) => path.slice('/docs'.length) })(
      c,
      next,
    ),
  );
  const server = await listen(app.fetch);
  return { ...server, site, url: `${server.origin}/docs/` };
}

const controlled = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** The built site with every hashed file renamed, as if all of it had changed. */
async function nextRelease(folder: string) {
  for (const file of listFiles(siteFolder()).filter(
    (name) => !/^(service-worker|_headers|\.)/.test(name),
  )) {
    const target = join(folder, file.replace('_astro/', '_astro/next/'));
    const content = fs.readFileSync(join(siteFolder(), file));
    const page = () =>
      content.toString().replaceAll('_astro/', '_astro/next/').replace('<title>', '<title>New ');
    fs.mkdirSync(join(target, '..'), { recursive: true });
    fs.writeFileSync(target, file.endsWith('.html') ? page() : content);
  }
  await writeHostingFiles(folder);
}

test('after one visit to a plain host the site is isolated, and all of it works offline', async ({
  page,
}) => {
  const { path, fix, prediction } = sample();
  const host = await plainHost();
  await page.goto(host.url);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
  await controlled(page);
  await page.reload();
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);

  host.close();
  await page.goto(host.url + path);
  await solvePrediction(exerciseOn(page, prediction), prediction);
  await solveFix(exerciseOn(page, fix), fix);
  await button(page, 'Search').click();
  await page.getByRole('searchbox').fill(course.chapters[0].title);
  await expect(page.locator('.search-results a').first()).toBeVisible();
});

test('an update strands no open page and loses no draft', async ({ page }) => {
  const { path, fix, prediction } = sample();
  const host = await plainHost();
  await page.goto(host.url + path);
  await controlled(page);
  await writeCode(exerciseOn(page, fix), '// before the update');
  await page.reload();

  await nextRelease((host.site.folder = test.info().outputPath('next')));
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  // This page has not fetched its graders yet, and the host no longer has them.
  await solvePrediction(exerciseOn(page, prediction), prediction);

  await page.reload();
  await expect(page).toHaveTitle(/^New /);
  host.close();
  await page.reload();
  await expect(page).toHaveTitle(/^New /);
  await expect(exerciseOn(page, fix).locator('.editor textarea')).toHaveValue(
    '// before the update',
  );
  await expect(exerciseOn(page, prediction).locator('header .badge')).toHaveText('Passed');
});

test('the headers file isolates every page', () => {
  expect(fs.readFileSync(join(siteFolder(), '_headers'), 'utf8')).toMatch(
    /^\/\*\n {2}Cross-Origin-Opener-Policy: same-origin\n {2}Cross-Origin-Embedder-Policy: require-corp\n/,
  );
});
