import { expect, expectAccessible, test } from './fixtures.ts';
import {
  answerGuarantee,
  button,
  chapterWithTimeline,
  chosenLines,
  course,
  exerciseOn,
  guessedBlocks,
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
  await page.locator('#contents ol a').first().click();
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

test.describe('on a touch screen', () => {
  test.use({ viewport: { width: 375, height: 720 }, hasTouch: true });

  test('an editor wraps, and a first tap moves nothing and lands on its line', async ({ page }) => {
    const { path, fix } = sample();
    await page.goto(path);
    const editor = exerciseOn(page, fix).locator('.editor');
    await expect(editor.locator('textarea')).toBeEnabled();
    await expect(guessedBlocks(page)).toHaveCount(0);
    const lastLine = editor.locator('.line', { hasText: 'module.exports' });
    await lastLine.evaluate((line) => line.scrollIntoView({ block: 'center' }));
    const [before, { y }] = [await editor.boundingBox(), (await lastLine.boundingBox())!];
    await page.touchscreen.tap(360, y + 10);
    await expect(editor.locator('.cm-content')).toBeFocused();
    expect(await editor.boundingBox()).toEqual(before);
    await page.keyboard.insertText(' // here');
    await expect(editor.locator('.cm-line', { hasText: '// here' })).toContainText(
      'module.exports',
    );
    const scroller = editor.locator('.cm-scroller');
    expect(await scroller.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  });

  test('a timeline opens at its source, and the tools lead the contents', async ({ page }) => {
    await page.goto(chapterWithTimeline());
    await button(page, 'Step through it').first().tap();
    await expect(page.locator('.timeline')).toBeVisible();
    const top = (part: string) =>
      page.locator(part).evaluate((box) => box.getBoundingClientRect().top);
    await expect.poll(() => top('.timeline')).toBeGreaterThan(0);
    await button(page, 'Contents').tap();
    await expect(
      page.locator('#contents').getByRole('link', { name: 'Progress' }),
    ).toBeInViewport();
  });
});
