// An instructor's pages in Chromium, for a small class and a large one that have done the course.
import { chromium, type Page } from '@playwright/test';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { builtSite } from '../src/cli/built-site.ts';
import { courseFolders, loadCourse } from '../src/course/index.ts';
import { serializeProgress } from '../src/progress/index.ts';
import type { Attempt } from '../src/schemas/index.ts';
import { attempt } from '../tests/support/attempts.ts';
import { chromiumOptions } from '../tests/support/browser.ts';
import { runClassProcess } from '../tests/support/class-process.ts';
import { openClass } from '../tests/support/class-room.ts';
import { keepWebContainerOff } from '../tests/support/webcontainer.ts';
import { longestTaskMs } from './support/long-tasks.ts';
import { report, timeMs } from './support/measure.ts';

const ANSWERS_EACH = 100;

const site = process.env.TICKWISE_SITE ?? (await builtSite());
const { exercises } = loadCourse(courseFolders());
const folder = mkdtempSync(join(tmpdir(), 'tickwise-bench-'));
const server = await runClassProcess([
  '--db',
  join(folder, 'class.db'),
  '--site',
  site,
  '--port',
  '0',
]);
const browser = await chromium.launch(chromiumOptions());

function answersOf(learner: number): Attempt[] {
  return exercises.slice(0, ANSWERS_EACH).map(({ id, kind }, index) =>
    attempt({
      exercise: id,
      answer:
        kind === 'fix' ? { kind, code: '' } : { kind, lines: [`line ${(learner + index) % 7}`] },
    }),
  );
}

async function step(page: Page, work: string, run: () => Promise<unknown>): Promise<void> {
  await longestTaskMs(page);
  report({ work: `  ${work}`, value: await timeMs(run), unit: 'ms' });
  report({ work: '    its longest task', value: await longestTaskMs(page), unit: 'ms' });
}

async function useAsInstructor(size: number): Promise<void> {
  const room = await openClass(server.as, server.token);
  const people = Array.from({ length: size }, (_, index) => ({
    name: `Learner ${index}`,
    email: `l${index}@example.edu`,
    attempts: answersOf(index),
  }));
  const roster = join(folder, 'roster.csv');
  writeFileSync(
    roster,
    ['name,email', ...people.map(({ name, email }) => `${name},${email}`)].join('\n'),
  );
  const clients = await pLimit(10).map(people, async ({ name, email, attempts }) => {
    const { client } = await room.join(name, { email });
    await client.call('POST', '/me/work', { attempts, drafts: [] });
    return client;
  });
  const files = people.map(({ email, attempts }, index) => {
    const file = join(folder, `${index}.json`);
    writeFileSync(file, serializeProgress({ learner: { email }, attempts, drafts: [] }));
    return file;
  });

  const context = await browser.newContext({
    baseURL: `http://localhost:${server.port}/`,
    serviceWorkers: 'block',
  });
  await keepWebContainerOff(context);
  const page = await context.newPage();
  const shown = (selector: string): Promise<void> => page.locator(selector).first().waitFor();
  const show = async (view: string, selector: string): Promise<void> => {
    await page.locator('.dashboard-views button', { hasText: view }).click();
    await shown(selector);
  };

  console.log(`${size.toLocaleString('en')} learners with ${ANSWERS_EACH} answers each`);
  await step(page, 'Opening the dashboard', async () => {
    await page.goto(`class/teach/?class=${room.id}#key=${server.token ?? ''}`);
    await shown('.class-grid .grid-cell');
  });
  await step(page, 'The grid of the whole course', async () => {
    await page.getByLabel('Chapter').selectOption('');
    await shown('.class-grid .meter');
  });
  await step(page, 'A new answer shows in the grid', async () => {
    const again = answersOf(0).filter(({ answer }) => answer.kind === 'predict')[0];
    const attempts = [1, 2].map(() => attempt({ exercise: again?.exercise ?? '' }));
    await clients.at(-1)?.call('POST', '/me/work', { attempts, drafts: [] });
    await shown('.class-grid .badge');
  });
  await step(page, 'Mistakes', () => show('Mistakes', '.class-lines'));
  await step(page, 'Loading the roster', async () => {
    await show('Learners', '.file-drop');
    await page.getByLabel('Choose a roster').setInputFiles(roster);
    await shown('text=Remove the roster');
  });
  await step(page, 'Grades', () => show('Grades', '.gradebook-table'));
  await step(page, 'Downloading one row per exercise', async () => {
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download one row per exercise' }).click();
    await download;
  });
  await page.goto('gradebook/', { waitUntil: 'networkidle' });
  await step(page, 'The gradebook page, from files', async () => {
    await page.getByLabel('Choose a roster').setInputFiles(roster);
    await page.getByLabel('Choose progress files').setInputFiles(files);
    await shown('text=files read');
  });
  await context.close();
}

try {
  // A thousand is as many as may join from one address at once.
  for (const size of [30, 1_000]) await useAsInstructor(size);
} finally {
  await browser.close();
  await server.stop();
  rmSync(folder, { recursive: true });
}
