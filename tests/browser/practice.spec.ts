import type { Page } from '@playwright/test';
import { telling } from '../../src/explain/telling.ts';
import { generatePuzzle, parsePuzzleId } from '../../src/practice/index.ts';
import { INTERVALS_MS } from '../../src/practice/review.ts';
import { testEngine } from '../support/engine.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { answerGuarantee, button, headline, pick } from './learner.ts';
import { expectNoSidewaysScroll, PHONE } from './playground-user.ts';

/** The page's puzzle, made again here from its address, as the class server would. */
async function shown(page: Page) {
  const spec = parsePuzzleId(page.url().replace(/^.*#(review\/)?/, ''))!;
  const puzzle = await generatePuzzle(spec, (request) => telling(testEngine(), request));
  const exercise = page.locator(`[id="${puzzle.id}"]`);
  await expect(exercise.locator('.listing')).toHaveText(puzzle.program.files[puzzle.program.entry]);
  return { puzzle, exercise, right: puzzle.orders.orders[0].stdout };
}

test('a missed concept comes back later with a new puzzle, and then waits longer', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto('practice/?concept=ticks');
  await expect(page.getByLabel('Concept')).toHaveValue('ticks');
  await expectAccessible(page);
  await page.getByLabel('Difficulty').selectOption('Medium');
  await button(page, 'New puzzle').press('Enter');
  await expect(page).toHaveURL(/#puzzle:ticks:2:/);

  const first = await shown(page);
  const [belief] = first.puzzle.beliefs;
  await pick(
    first.exercise,
    testEngine()
      .run(first.puzzle.program, { belief })
      .lines.map(({ text }) => text),
  );
  await button(first.exercise, 'Check').press('Enter');
  await expect(first.exercise.locator('.belief-card').first()).toBeVisible();
  const review = page.getByRole('region', { name: 'Review', exact: true });
  await expect(review).toContainText('Ticksin 10 minutes');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.clock.setFixedTime(Date.now() + INTERVALS_MS[0] + 1000);
  await page.reload();
  await expect(first.exercise).toBeVisible();
  await button(review, 'Review 1 concept').press('Enter');
  await expect(page).toHaveURL(/#review\/puzzle:ticks:/);
  const second = await shown(page);
  expect(second.puzzle.program).not.toEqual(first.puzzle.program);
  await pick(second.exercise, second.right);
  await button(second.exercise, 'Check').press('Enter');
  await expect(headline(second.exercise)).toHaveText('Right.');
  await expect(review).toContainText('in 1 day');
});

test('a wrong reading that no belief accounts for is given its rule', async ({ page }) => {
  await page.goto('practice/#puzzle:stack-traces:1:1');
  const { puzzle, exercise, right } = await shown(page);
  await pick(exercise, [puzzle.choices.find((line) => !right.includes(line))!]);
  await answerGuarantee(exercise, puzzle);
  await button(exercise, 'Check').click();
  await expect(exercise.locator('.diagnosis')).toContainText(puzzle.lesson!.replaceAll('`', ''));
});
