import type { Page } from '@playwright/test';
import { measureFix } from '../../src/check/index.ts';
import { builtinRuntime } from '../../src/runtimes/node/index.ts';
import type { FixExercise } from '../../src/schemas/index.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import {
  answerGuarantee,
  button,
  chosenLines,
  course,
  shipped,
  type,
  writeCode,
} from './learner.ts';
import { PHONE } from './playground-user.ts';

const builtin = builtinRuntime();
test.afterAll(() => builtin.close());

/** Answers the prediction on show with what the built-in runtime makes of its listing. */
async function predictRightly(page: Page) {
  const section = page.locator('.exercise');
  const entry = await section.locator('.file-name').innerText();
  const code = (await section.locator('pre.listing').textContent())!;
  const orders = await builtin.orders({ files: { [entry]: code }, entry });
  await type(section, orders.orders[0].stdout);
  await answerGuarantee(section, {
    orders,
    asksGuaranteed: (await section.getByRole('radio').count()) > 0,
  });
  return orders.orders[0].stdout;
}

async function repairRightly(page: Page) {
  const section = page.locator('.exercise');
  const title = await section.getByRole('heading', { level: 3 }).innerText();
  const fix = shipped<FixExercise>(course.exercises.find((one) => one.title === title)!.id);
  const { code } = fix.solutions[0];
  await writeCode(section, code);
  await type(section, (await measureFix(fix, { kind: 'fix', code }, builtin)).verdict.milestones);
}

test('the exam survives a reload, and gives feedback only at the end', async ({ page }) => {
  test.slow();
  await page.goto('exam/');
  await button(page, 'Start the exam').click();
  const lines = await predictRightly(page);
  await expectAccessible(page);
  await page.reload();
  await button(page, 'Resume the exam').click();
  await expect(chosenLines(page.locator('.exercise'))).toHaveText(lines);

  for (let question = 2; question <= 22; question++) {
    await button(page, /^(Next|Skip)$/).click();
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(`Question ${question} of 22`);
    if (question > 20) await repairRightly(page);
    else if (question !== 5) await predictRightly(page);
  }
  await expect(page.locator('.verdict, .badge')).toHaveCount(0);
  await button(page, 'Finish').click();
  await expect(page.locator('.exercise')).toContainText('1 question with no prediction');
  await button(page, 'Mark my answers').click();
  await expect(page.locator('.sitting-headline')).toHaveText('Passed, with 95%', {
    timeout: 60_000,
  });

  await page.reload();
  const missed = page.locator('summary', { hasText: 'Not answered' });
  await expect(missed).toContainText(/^5\. /);
  await missed.click();
  // The module system can decide the order.
  await expect(page.locator('.sitting-answers .file-bar')).toContainText(/CommonJS|ES module/);
  await expect(page.locator('.verdict-headline')).toContainText('Not yet');
  await expectAccessible(page);
  await page.goto('progress/');
  await expect(page.locator('.totals')).toContainText('95% passed; 1 sitting');
});

test('on a phone, the reason for being sent back to a question is in view', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('placement/');
  await button(page, 'Start the test').click();
  await button(page, 'Question 10').click();
  await type(page.locator('.exercise'), ['a guess']);
  await button(page, 'Finish').click();
  await button(page, 'Mark my answers').click();
  const reason = page.getByText('Say whether the order in question 10 is guaranteed.');
  await expect(page.locator('.picker-sheet')).toBeVisible({ timeout: 30_000 });
  await expect(reason).toBeInViewport();
  await button(page, 'Next').click();
  await expect(reason).toBeHidden();
});

test('the placement test says which chapters to skip', async ({ page }) => {
  await page.goto('placement/');
  await button(page, 'Start the test').click();
  await predictRightly(page);
  await button(page, 'Finish').click();
  await button(page, 'Mark my answers').click();
  await expect(page.locator('.sitting-headline')).toContainText('You can skip');
  const rows = page.getByRole('table', { name: 'Which chapters to read' }).getByRole('row');
  await expect(rows.first()).toContainText('Skip');
  const firstToRead = await rows
    .filter({ hasNotText: 'Skip' })
    .first()
    .getByRole('link')
    .getAttribute('href');
  await expect(page.getByRole('link', { name: /^Start at/ })).toHaveAttribute('href', firstToRead!);
  await expectAccessible(page);
});
