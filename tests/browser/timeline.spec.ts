import type { FixExercise } from '../../src/schemas/index.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import {
  button,
  chapterWithTimeline,
  course,
  exerciseOn,
  headline,
  shipped,
  writeCode,
} from './learner.ts';
import { expectNoSidewaysScroll, openLink, PHONE, sentence, timeline } from './playground-user.ts';

const PROGRAM = `setTimeout(() => console.log('timer'), 100);
require('node:fs').stat('.', () => {});
process.nextTick(() => console.log('tick'));
for (const end = Date.now() + 200; Date.now() < end; );
console.log('script');`;

test('the timeline steps, scrubs, plays and jumps, by keyboard and on a phone', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.clock.install();
  await openLink(page, { code: PROGRAM });
  await button(page, 'Timeline').press('Enter');
  await expect(sentence(page)).toContainText('Node starts the script');
  const row = (queue: string) => timeline(page).locator(`.queue-row[data-queue="${queue}"]`);

  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await expect(button(page, 'Next')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(row('timer')).toContainText('due 100 ms');
  await expect(timeline(page).locator('.marked')).toContainText('setTimeout');
  await button(page, 'Back').press('Enter');
  await expect(row('timer')).toContainText('empty');

  await page.getByLabel('Jump to a printed line').selectOption({ index: 1 });
  await expect(sentence(page)).toContainText('prints “script”');
  await expect(row('tick')).toContainText('line 3');
  await expect(row('poll')).toContainText('fs.stat');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.getByLabel('Jump to a printed line').selectOption({ index: 3 });
  await expect(row('timer')).toHaveAttribute('aria-current', 'step');
  await page.getByRole('slider', { name: 'Step' }).press('End');
  await expect(sentence(page)).toContainText('exits with code 0');
  await button(page, 'Play').click();
  await expect(sentence(page)).toContainText('Node starts the script');
  await expect(async () => {
    await page.clock.runFor(2000);
    await expect(sentence(page)).not.toContainText('Node starts the script', { timeout: 100 });
  }).toPass();
  await button(page, 'Pause').click();

  await button(page, 'Time').click();
  await expect(timeline(page)).toContainText(/The longest block, hatched, is 2\d\d ms/);
  await expect(page.getByRole('img', { name: /^Pool thread 1/ })).toBeVisible();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await button(page, 'The 100 ms timer from line 1').click();
  await expect(sentence(page)).toContainText(/1\d\d ms late/);
});

test('a long run is folded, and can be unfolded', async ({ page }) => {
  await openLink(page, {
    code: 'let left = 15_000;\n(function next() {\n  if (--left) process.nextTick(next);\n})();',
  });
  await button(page, 'Timeline').click();
  const slider = page.getByRole('slider', { name: 'Step' });
  await expect(slider).toHaveAttribute('max', /^\d\d$/);
  await page.getByLabel('Fold repetition').uncheck();
  await expect(slider).toHaveAttribute('max', /^\d{5}$/);
  await slider.press('End');
  await expect(sentence(page)).toContainText('exits with code 0');
});

test('a race lists its orders, marks what can move, and replays each', async ({ page }) => {
  const code =
    "console.log('start');\nsetTimeout(() => console.log('timer'));\nsetImmediate(() => console.log('check'));";
  await openLink(page, { code });
  await button(page, 'All possible orders').click();
  const orders = page.locator('.race-orders > li');
  await expect(orders).toHaveCount(2);
  await expect(orders.first().locator('[data-label="can move"]')).toHaveCount(2);
  for (const index of [1, 0]) {
    await button(page, `Replay order ${index + 1}`).click();
    await expect(sentence(page)).toContainText('Node starts the script');
    await page.getByRole('slider', { name: 'Step' }).press('End');
    await expect(timeline(page).locator('samp')).toHaveText(
      await orders.nth(index).locator('samp').allTextContents(),
    );
  }
  await expectAccessible(page);
});

test('a chapter’s timeline loads when it is asked for', async ({ page }) => {
  await page.goto(chapterWithTimeline());
  await expect(page.locator('iframe')).toHaveCount(0);
  await button(page, 'Step through it').first().click();
  await expect(sentence(page)).toContainText('Node starts the script');
  await expectAccessible(page, 'tickwise-timeline');
});

test('a fix is shown before and after', async ({ page }) => {
  const fixes = course.exercises
    .filter(({ kind }) => kind === 'fix')
    .map(({ id }) => shipped<FixExercise>(id));
  const fix = fixes.find(({ measure, lab }) => measure.kind === 'block' && !lab)!;
  await page.setViewportSize(PHONE);
  await page.goto(`chapters/${fix.chapter}/`);
  const exercise = exerciseOn(page, fix);
  await writeCode(exercise, fix.solutions[0].code);
  await button(exercise, 'Run').click();
  await expect(headline(exercise)).toBeVisible();
  await exercise.locator('.verdict summary', { hasText: /time/i }).click();
  const run = (name: RegExp) => exercise.getByRole('group', { name });
  await expect(run(/^Before/)).toContainText('The longest block, hatched');
  await expect(run(/^After/)).toContainText('never held for more than');
  await expectAccessible(page, '.fix-time-view');
  await expectNoSidewaysScroll(page);
});
