// A chapter as a learner meets it, in Chromium: what it downloads, and how long it holds the page.
import { serve } from '@hono/node-server';
import { chromium, type Locator, type Page } from '@playwright/test';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { builtSite } from '../src/cli/built-site.ts';
import { courseFolders, loadCourse } from '../src/course/index.ts';
import { serializeProgress } from '../src/progress/index.ts';
import type { Exercise } from '../src/schemas/index.ts';
import { staticSite } from '../src/server/static-site.ts';
import { attempt } from '../tests/support/attempts.ts';
import { chromiumOptions } from '../tests/support/browser.ts';
import { keepWebContainerOff } from '../tests/support/webcontainer.ts';
import { longestTaskMs } from './support/long-tasks.ts';
import { median, report, timeMs } from './support/measure.ts';

/** Ten answers a day. */
const YEAR = 3_650;

const folder = process.env.TICKWISE_SITE ?? (await builtSite());
const { chapters } = loadCourse(courseFolders());
const chapter = chapters.find(({ exercises }) => exercises.includes('count-primes'));
if (!chapter) throw new Error('The course has no count-primes.');
const exercises = chapter.exercises.map(
  (id) => JSON.parse(readFileSync(join(folder, 'exercises', `${id}.json`), 'utf8')) as Exercise,
);

const server = serve({ fetch: staticSite(folder).fetch, port: 0, hostname: '127.0.0.1' });
await once(server, 'listening');
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({
  baseURL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
  serviceWorkers: 'block',
});

function layoutShift(on: Page): Promise<number> {
  return on.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'layout-shift', buffered: true });
    const shifts = observer.takeRecords() as unknown as { value: number }[];
    return shifts.reduce((sum, { value }) => sum + value, 0);
  });
}

/** From pressing Check until a new verdict is in the page. */
function checkMs(section: Locator): Promise<number> {
  return section.evaluate(async (element) => {
    const last = element.querySelector('.verdict');
    const { promise, resolve } = Promise.withResolvers<number>();
    const startedAt = performance.now();
    new MutationObserver(() => {
      if ((element.querySelector('.verdict') ?? last) !== last)
        resolve(performance.now() - startedAt);
    }).observe(element, { childList: true, subtree: true });
    element.querySelector<HTMLElement>('.bench-answer .primary')?.click();
    return promise;
  });
}

/** Playwright's `fill` has the browser insert line by line, which takes far longer than a paste. */
async function paste(editor: Locator, text: string): Promise<void> {
  await editor.press('ControlOrMeta+A');
  await editor.evaluate((element, code) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', code);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

async function open(slug: string): Promise<void> {
  await page.goto(`chapters/${slug}/`, { waitUntil: 'networkidle' });
}

async function untouched(): Promise<void> {
  let [bytes, shift] = [0, 0];
  for (const { slug } of chapters) {
    await open(slug);
    const { inline, paths } = await page.evaluate(() => ({
      inline: [...document.scripts].map(({ text }) => text).join('\n'),
      paths: performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
    }));
    const files = paths.filter((path) => path.endsWith('.js'));
    const scripts = [inline, ...files.map((path) => readFileSync(join(folder, path)))];
    bytes = Math.max(
      bytes,
      scripts.reduce((sum, script) => sum + gzipSync(script).length, 0),
    );
    shift = Math.max(shift, await layoutShift(page));
  }
  report({
    work: 'JavaScript before a touch, largest chapter',
    value: bytes / 1e3,
    unit: 'kB',
    atMost: 30,
  });
  report({ work: 'Layout shift, worst chapter', value: shift, unit: '', atMost: 0 });
}

async function use(slug: string, history: string): Promise<void> {
  await open(slug);
  report({
    work: `Longest task in loading, ${history}`,
    value: await longestTaskMs(page),
    unit: 'ms',
  });
  const times = { predict: [] as number[], fix: [] as number[] };
  for (const exercise of exercises) {
    const section = page.locator(`[id="${exercise.id}"]`);
    await section.getByRole('button', { name: 'Clear' }).click({ force: true });
    for (const chip of await section.locator('.chip').all()) await chip.click();
    for (const radio of await section.locator('input[type="radio"]').all()) await radio.check();
    if (exercise.kind === 'fix') {
      await section.locator('.editor').hover();
      await paste(section.locator('.cm-content'), exercise.solutions[0]?.code ?? '');
      await page.keyboard.type('// typed key by key');
    }
    await checkMs(section);
    times[exercise.kind].push(await checkMs(section), await checkMs(section));
  }
  report({
    work: `Check to verdict, wrong prediction, ${history}`,
    value: median(times.predict),
    unit: 'ms',
    atMost: 50,
  });
  report({
    work: `Check to verdict, fix, ${history}`,
    value: median(times.fix),
    unit: 'ms',
    atMost: 2_000,
  });
  report({
    work: `Longest task in use, ${history}`,
    value: await longestTaskMs(page),
    unit: 'ms',
    atMost: 50,
  });
}

async function importYear(): Promise<void> {
  const lines = ['order received', 'stock reserved', 'card charged', 'receipt sent'];
  const attempts = Array.from({ length: YEAR }, (_, seed) =>
    attempt({
      at: Date.now() - seed * 8_640_000,
      exercise: `puzzle:ticks:2:${seed}`,
      context: { kind: 'practice' },
      answer: { kind: 'predict', lines },
    }),
  );
  const buffer = Buffer.from(serializeProgress({ attempts, drafts: [] }));
  await page.goto('progress/', { waitUntil: 'networkidle' });
  const value = await timeMs(async () => {
    await page
      .getByLabel('Import progress')
      .setInputFiles({ name: 'year.json', mimeType: '', buffer });
    await page.getByText(`Imported ${YEAR.toLocaleString('en')} new answers`).waitFor();
  });
  report({ work: `Importing a year of progress, ${YEAR} answers`, value, unit: 'ms' });
}

try {
  await keepWebContainerOff(page);
  await untouched();
  await use(chapter.slug, 'new learner');
  await importYear();
  await use(chapter.slug, 'after a year');
} finally {
  await browser.close();
  server.close();
}
