import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from './fixtures.ts';
import {
  button,
  chosenLines,
  exerciseOn,
  pick,
  sample,
  solvePrediction,
  writeCode,
} from './learner.ts';

const notice = (page: Page) => page.locator('#storage-notice');

test('two tabs follow each other, and neither loses work', async ({ page, context }) => {
  const { path, fix, prediction, right } = sample();
  const other = await context.newPage();
  await Promise.all([page.goto(path), other.goto(path)]);
  await writeCode(exerciseOn(other, fix), '// from the other tab');
  await solvePrediction(exerciseOn(page, prediction), prediction);
  await expect(exerciseOn(other, prediction).locator('header .badge')).toHaveText('Passed');
  await expect(exerciseOn(page, fix).locator('.editor textarea')).toHaveValue(
    '// from the other tab',
  );
  await other.close();
  await page.reload();
  await expect(chosenLines(exerciseOn(page, prediction))).toHaveText(right);
  await expect(exerciseOn(page, fix).locator('.editor textarea')).toHaveValue(
    '// from the other tab',
  );
});

test('a full store says so, and the unsaved work can be downloaded', async ({ page }) => {
  const { path, prediction } = sample();
  await page.goto(path);
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', (localStorage.getItem('filler') ?? '') + 'x'.repeat(size));
      } catch {
        // Try a smaller piece.
      }
    }
  });
  await solvePrediction(exerciseOn(page, prediction), prediction);
  await expect(notice(page)).toContainText('storage is full');
  await expectAccessible(page, '#storage-notice');
  const download = page.waitForEvent('download');
  await button(page, 'Download my progress').click();
  const { attempts } = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
  expect(attempts).toMatchObject([{ exercise: prediction.id, passed: true }]);
});

test('a blocked store says so, and exercises still work', async ({ page }) => {
  const { path, prediction } = sample();
  await page.addInitScript(() => {
    // The switch that keeps WebContainer off is in storage too.
    addEventListener('DOMContentLoaded', () =>
      document.querySelector('[name="tickwise-webcontainer"]')?.remove(),
    );
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  });
  await page.goto(path);
  await expect(notice(page)).toContainText('blocks storage');
  await solvePrediction(exerciseOn(page, prediction), prediction);
});

test('an unreadable draft is reported and left as it is', async ({ page }) => {
  const { path, prediction, right } = sample();
  const puzzle = exerciseOn(page, prediction);
  await page.goto(path);
  await pick(puzzle, right.slice(0, 1));
  const key = await page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.includes(':draft:'))!;
    localStorage.setItem(key, '{"version":1,"li');
    return key;
  });
  await page.reload();
  await expect(notice(page)).toContainText('unreadable');
  await pick(puzzle, right.slice(0, 2));
  await page.reload();
  await expect(chosenLines(puzzle)).toHaveText(right.slice(0, 2));
  expect(await page.evaluate((name) => localStorage.getItem(name), key)).toBe('{"version":1,"li');
});
