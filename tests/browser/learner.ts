// What a learner does, for specs to share. Everything comes from the built site, so editing a lesson breaks none.
import type { Locator, Page } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { courseFolders, loadCourse } from '../../src/course/index.ts';
import type { Exercise, FixExercise, PredictExercise } from '../../src/schemas/index.ts';
import { expect, siteFolder } from './fixtures.ts';

export const course = loadCourse(courseFolders());

export function shipped<Kind extends Exercise>(id: string): Kind {
  return JSON.parse(readFileSync(join(siteFolder(), 'exercises', `${id}.json`), 'utf8'));
}

/** Every page of the built site, relative to it. */
export function builtPages(): string[] {
  return readdirSync(siteFolder(), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('index.html'))
    .map((file) => file.replaceAll('\\', '/').replace('index.html', ''))
    .sort();
}

/** The chapter of `count-primes`, with that fix and one prediction that has no race. */
export function sample() {
  const fixes = course.exercises.filter(({ kind }) => kind === 'fix');
  const fix = shipped<FixExercise>((fixes.find(({ id }) => id === 'count-primes') ?? fixes[0]).id);
  const prediction = course.exercises
    .filter(({ kind, chapter }) => kind === 'predict' && chapter === fix.chapter)
    .map(({ id }) => shipped<PredictExercise>(id))
    .find(({ orders }) => orders.orders.length === 1)!;
  const right = prediction.orders.orders[0].stdout;
  return { path: `chapters/${fix.chapter}/`, fix, prediction, right, wrong: right.toReversed() };
}

export function chapterWithTimeline(): string {
  const chapter = course.chapters.find(({ path }) =>
    readFileSync(path, 'utf8').includes('<Timeline'),
  )!;
  return `chapters/${chapter.slug}/`;
}

/** The blocks of a chapter that are not laid out yet. Until there are none, places and sizes move. */
export const guessedBlocks = (page: Page) =>
  page.locator('[data-arriving] .book > :not([data-laid-out])');
export const exerciseOn = (page: Page, { id }: { id: string }) => page.locator(`[id="${id}"]`);
export const button = (within: Locator | Page, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });
export const headline = (exercise: Locator) => exercise.locator('.verdict-headline');
export const chosenLines = (exercise: Locator) => exercise.locator('.picker-sheet samp');

/** `count` does not wait, and a picker may arrive late and already hold lines, as in a second vote. */
async function picker(within: Locator): Promise<Locator> {
  const sheet = within.locator('.picker-sheet');
  await expect(sheet).toBeVisible();
  return sheet;
}

export async function pick(exercise: Locator, lines: string[]) {
  const chosen = (await picker(exercise)).locator('samp');
  if ((await chosen.count()) > 0) await button(exercise, 'Clear').click();
  for (const name of lines) {
    await exercise.getByRole('button', { name, exact: true, pressed: false }).first().click();
  }
}

export async function type(exercise: Locator, lines: string[]) {
  const field = (await picker(exercise)).and(exercise.locator('textarea'));
  if ((await field.count()) === 0) await button(exercise, 'Type it').click();
  await field.fill(lines.join('\n'));
}

export async function answerGuarantee(
  exercise: Locator,
  puzzle: Pick<PredictExercise, 'asksGuaranteed' | 'orders'>,
) {
  if (!puzzle.asksGuaranteed) return;
  const outputs = new Set(puzzle.orders.orders.map(({ stdout }) => stdout.join('\n')));
  await exercise.getByRole('radio', { name: outputs.size === 1 ? /^Yes/ : /^No/ }).check();
}

/** Waits for CodeMirror, so that the text does not land in the textarea as it is being replaced. */
export async function writeCode(exercise: Locator, code: string) {
  await expect(exercise.locator('.exercise-body').first()).not.toHaveAttribute('disabled');
  await exercise.locator('.editor').hover();
  await exercise.locator('.cm-content').click();
  await exercise.page().keyboard.press('ControlOrMeta+A');
  await exercise.page().keyboard.insertText(code);
}

/** What the verdict shows that the program printed. */
export async function actualLines(exercise: Locator): Promise<string[]> {
  await expect(exercise.locator('.comparison')).toBeVisible();
  return exercise.locator('.comparison [role="cell"]:last-child samp').allTextContents();
}

/** Checks the solution once to learn its trace, as a wrong Check reveals it, and then predicts that. */
export async function solveFix(exercise: Locator, fix: FixExercise) {
  await writeCode(exercise, fix.solutions[0].code);
  if (fix.lab)
    await exercise
      .locator('.incident input')
      .nth(fix.lab.causes.findIndex(({ right }) => right))
      .check();
  await type(exercise, ['a guess']);
  await button(exercise, 'Check').click();
  await expect(headline(exercise)).toHaveText('Repaired, but the trace differs.');
  await type(exercise, await actualLines(exercise));
  await button(exercise, 'Check').click();
  await expect(headline(exercise)).toHaveText('Repaired, and rightly predicted.');
}

export async function solvePrediction(exercise: Locator, prediction: PredictExercise) {
  await type(exercise, prediction.orders.orders[0].stdout);
  await answerGuarantee(exercise, prediction);
  await button(exercise, 'Check').click();
  await expect(headline(exercise)).toHaveText('Right.');
}
