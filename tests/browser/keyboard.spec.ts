import type { Locator } from '@playwright/test';
import type { Exercise } from '../../src/schemas/index.ts';
import { expect, test } from './fixtures.ts';
import {
  actualLines,
  button,
  chosenLines,
  course,
  exerciseOn,
  headline,
  shipped,
} from './learner.ts';

/** Presses Tab, or Shift and Tab, until `target` has the focus. */
async function tabTo(target: Locator) {
  const { keyboard } = target.page();
  const element = await target.elementHandle();
  for (let presses = 0; presses < 200; presses++) {
    const key = await element!.evaluate((wanted) => {
      const active = document.activeElement!;
      if (wanted.contains(active)) return null;
      const isAfter = active.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING;
      return { name: isAfter ? 'Tab' : 'Shift+Tab', inEditor: active.matches('.cm-content') };
    });
    if (!key) return;
    if (key.inEditor) await keyboard.press('Escape');
    await keyboard.press(key.name);
  }
  throw new Error(`Tab never reaches ${target}`);
}

async function press(target: Locator) {
  await tabTo(target);
  await target.page().keyboard.press('Enter');
}

async function typeLines(section: Locator, lines: string[]) {
  const { keyboard } = section.page();
  const field = section.locator('textarea.picker-sheet');
  if ((await field.count()) === 0) await press(button(section, 'Type it'));
  await tabTo(field);
  await keyboard.press('ControlOrMeta+A');
  await keyboard.insertText(lines.join('\n'));
}

async function complete(section: Locator, exercise: Exercise, byPicking: boolean) {
  const page = section.page();
  if (exercise.kind === 'fix') {
    await tabTo(section.locator('.editor'));
    await expect(section.locator('.cm-content')).toBeFocused();
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.insertText(exercise.solutions[0].code);
    await typeLines(section, ['a guess']);
    await press(button(section, 'Check'));
    await typeLines(section, await actualLines(section));
  } else if (byPicking) {
    const [first, second, ...rest] = exercise.orders.orders[0].stdout;
    for (const name of [second, first, ...rest]) {
      await press(section.getByRole('button', { name, exact: true, pressed: false }).first());
    }
    await press(section.locator('[data-action="down"]').first());
    await expect(page.locator('#announcer')).toContainText(`Moved ${second} to line 2`);
    await expect(section.locator('[data-action="down"]').nth(1)).toBeFocused();
    await expect(chosenLines(section)).toHaveText([first, second, ...rest]);
  } else await typeLines(section, exercise.orders.orders[0].stdout);

  if (exercise.kind === 'predict' && exercise.asksGuaranteed) {
    await tabTo(section.getByRole('radio').first());
    await page.keyboard.press(exercise.orders.orders.length === 1 ? 'Space' : 'ArrowDown');
  }
  await press(button(section, 'Check'));
  await expect(headline(section)).toHaveText(/^Right|rightly predicted/);
}

test('a chapter can be finished by keyboard alone', async ({ page }) => {
  const [chapter, next] = course.chapters;
  await page.goto(`chapters/${chapter.slug}/`);
  await expect(page.locator('.exercise-body[disabled]')).toHaveCount(0);
  await press(page.getByRole('link', { name: 'Skip to the content' }));
  const ids = await page.locator('.exercise').evaluateAll((all) => all.map(({ id }) => id));
  for (const [index, id] of ids.entries()) {
    await complete(exerciseOn(page, { id }), shipped(id), index === 0);
  }
  await expect(page.locator('#contents [aria-current] .passed')).toHaveCount(
    chapter.exercises.length,
  );
  await press(page.locator('[rel="next"]'));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(next.title);
});
