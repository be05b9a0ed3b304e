import { expect, expectAccessible, test } from './fixtures.ts';
import {
  answerGuarantee,
  button,
  chosenLines,
  course,
  exerciseOn,
  headline,
  pick,
  sample,
  solveFix,
  writeCode,
} from './learner.ts';

test('a learner gets a prediction wrong and then right, repairs a fix, and finds it all after a reload', async ({
  page,
}) => {
  const { fix, prediction, right, wrong } = sample();
  const chapter = course.chapters.find(({ slug }) => slug === fix.chapter)!;
  await page.goto('');
  await page.getByRole('main').getByRole('link', { name: chapter.title, exact: true }).click();

  const puzzle = exerciseOn(page, prediction);
  const accessible = ({ id }: { id: string }) => expectAccessible(page, `[id="${id}"]`);
  await pick(puzzle, wrong);
  await answerGuarantee(puzzle, prediction);
  await button(puzzle, 'Check').click();
  await expect(headline(puzzle)).toContainText('Not yet');
  await expect(page.locator('#announcer')).toContainText('Not yet');
  await expect(puzzle.locator('.differs')).toContainText(right[0]);
  await expect(puzzle).toContainText('Ran on the built-in runtime');
  await button(puzzle, /^Hint 1/).click();
  await expect(puzzle.getByRole('list', { name: 'Hints' }).locator('> li')).toHaveCount(1);
  await accessible(prediction);
  await pick(puzzle, right);
  await button(puzzle, 'Check').click();
  await expect(headline(puzzle)).toHaveText('Right.');
  await accessible(prediction);

  const repair = exerciseOn(page, fix);
  await button(repair, 'Run').click();
  await expect(headline(repair)).toHaveText('Not repaired yet.');
  await expect(repair).toContainText('Over budget');
  await accessible(fix);
  await solveFix(repair, fix);
  await page.emulateMedia({ colorScheme: 'dark' });
  await accessible(fix);
  await accessible(prediction);

  await page.reload();
  await expect(chosenLines(puzzle)).toHaveText(right);
  await expect(repair.locator('.editor textarea')).toHaveValue(fix.solutions[0].code);
  for (const exercise of [puzzle, repair])
    await expect(exercise.locator('header .badge')).toHaveText('Passed');
  await expect(page.locator('#contents [aria-current]')).toContainText(
    `2 of ${chapter.exercises.length} passed`,
  );
});

test('viewing the solution leaves the draft, and restoring the starter keeps it', async ({
  page,
}) => {
  const { path, fix } = sample();
  await page.goto(path);
  const repair = exerciseOn(page, fix);
  const editor = repair.locator('.cm-content');
  await writeCode(repair, '// <b>my own idea</b>');
  await button(repair, 'Show the solution').click();
  await expect(repair.locator('.solution .file')).toHaveCount(fix.solutions.length);
  await expect(editor).toHaveText('// <b>my own idea</b>');

  await repair.getByText('The harness that calls your code').click();
  await repair.getByText('The starter and your earlier versions').click();
  await button(repair, 'Restore to the editor').click();
  await expect(editor).not.toContainText('my own idea');
  await expectAccessible(page, `[id="${fix.id}"]`);
  await repair.getByLabel('Version', { exact: true }).selectOption({ index: 1 });
  await button(repair, 'Restore to the editor').click();
  await expect(editor).toHaveText('// <b>my own idea</b>');
});

test('the home page has a puzzle that works at once, on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto('');
  const puzzle = page.locator('.exercise');
  await button(puzzle, 'Check').click();
  await expect(puzzle.locator('.problem')).toHaveText('Pick at least one line first.');
  await pick(puzzle, await puzzle.locator('.chip').allTextContents());
  await button(puzzle, 'Check').click();
  await expect(headline(puzzle)).toContainText('Not yet');
  await expectAccessible(page);
  await button(page, 'Contents').click();
  await page.locator('#contents a').first().click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(course.chapters[0].title);
});

test('an example tells its recording from a live run', async ({ page }) => {
  await page.goto(
    `chapters/${course.chapters.find(({ slug }) => course.examples.some((example) => example.page === slug))!.slug}/`,
  );
  const example = page.locator('.example[data-program]').first();
  await expect(example).toContainText('Recorded on Node');
  await button(example, 'Run').click();
  await expect(example.locator('.example-live')).toContainText(
    'Ran just now on the built-in runtime',
  );
  await expect(example.locator('.example-live samp').first()).toBeVisible();
});

test('search finds a chapter under the base path, and the theme is remembered', async ({
  page,
}) => {
  const { title, slug } = course.chapters.at(-1)!;
  await page.goto('');
  await button(page, 'Switch theme').click();
  await button(page, 'Search').click();
  await page.getByRole('searchbox').fill(title);
  const result = page.locator(`.search-results a[href*="/chapters/${slug}/"]`).first();
  await expect(result).toBeVisible();
  await expectAccessible(page);
  await result.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});
