import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { serializeProgress } from '../../src/progress/index.ts';
import { attempt } from '../support/attempts.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { button, course, sample } from './learner.ts';
import { output, write } from './playground-user.ts';

async function importText(page: Page, text: string) {
  const input = page.getByLabel('Import progress');
  await expect(input).toBeEnabled();
  await input.setInputFiles({
    name: 'mine.json',
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  });
}

test('progress is imported, shown, exported, reported and reset', async ({ page }) => {
  const { prediction, fix } = sample();
  const attempts = [
    attempt({ exercise: prediction.id, passed: false, score: 0.5, belief: 'one-small-queue' }),
    attempt({ exercise: prediction.id, hints: 1 }),
  ];
  const file = serializeProgress({ attempts, drafts: [] });
  const transfer = page.locator('#transfer');
  const passed = page.locator('.totals b').first();
  await page.goto('progress/');
  await importText(page, 'name,email');
  await expect(transfer).toContainText('mine.json is not a progress file');
  await importText(page, file);
  await expect(transfer).toContainText('Imported 2 new answers');
  await importText(page, file);
  await expect(transfer).toContainText('is here already');
  await expect(passed).toHaveText(`1 of ${course.exercises.length}`);
  await expect(page.locator('.unlearn li')).toContainText('In 1 question');
  await expect(page.locator('.mastery li', { hasText: 'Ticks' })).toContainText('1 question');
  await expect(page.getByRole('link', { name: /^Resume/ })).toHaveAttribute(
    'href',
    new RegExp(`/${fix.chapter}/#`),
  );

  await page.getByLabel('Name').fill('<i>Test</i> Learner');
  await page.getByLabel('Student id').fill('007');
  await importText(
    page,
    serializeProgress({ learner: { studentId: '008' }, attempts: [attempt()], drafts: [] }),
  );
  await expect(transfer).toContainText('belongs to 008');
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  const download = page.waitForEvent('download');
  await button(page, 'Export progress').click();
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))).toMatchObject({
    version: 1,
    learner: { name: '<i>Test</i> Learner', studentId: '007' },
    attempts,
  });

  await page.getByRole('link', { name: 'Completion report' }).click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading', { level: 2 })).toHaveText('<i>Test</i> Learner');
  await expect(passed).toHaveText(`1 of ${course.exercises.length}`);
  await expect(page.getByRole('banner')).toBeHidden();
  await page.emulateMedia({ media: 'screen' });

  await page.goto('progress/');
  await button(page, 'Reset progress…').click();
  await button(page, 'Erase everything').click();
  await page.reload();
  await expect(button(page, 'Export progress')).toBeEnabled();
  await expect(passed).toHaveText(`0 of ${course.exercises.length}`);
});

test('an exported file leaves out what was pasted into the playground', async ({ page }) => {
  await page.goto('playground/');
  await write(page, 'console.log("company code")');
  await button(page, 'Run').click();
  await expect(output(page)).toContainText('company code');
  await page.goto('progress/');
  const download = page.waitForEvent('download');
  await button(page, 'Export progress').click();
  expect(readFileSync(await (await download).path(), 'utf8')).not.toContain('company code');
});
