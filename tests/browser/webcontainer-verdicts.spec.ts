// Whatever WebContainer does, the learner gets the right verdict without waiting for it.
import type { Page } from '@playwright/test';
import { type StandIn, type StandInOptions, useStandIn } from '../support/webcontainer.ts';
import { expect, test } from './fixtures.ts';
import { actualLines, button, exerciseOn, headline, course, shipped } from './learner.ts';
import { solveFix, solvePrediction, type } from './learner.ts';

test.use({ webcontainer: true });

/** The first fix, and the first prediction that has one order. */
function sample() {
  const all = course.chapters.flatMap(({ exercises }) => exercises.map((id) => shipped(id)));
  const fix = all.find((it) => it.kind === 'fix')!;
  const prediction = all
    .filter((it) => it.kind === 'predict')
    .find(({ orders: { orders } }) => orders.length === 1 && orders[0].stdout.length > 2)!;
  const right = prediction.orders.orders[0].stdout;
  return { fix, prediction, right, wrong: right.toReversed() };
}

let standIn: StandIn;
test.afterEach(() => standIn.close());

/** Opens the chapter and touches its prediction, then waits for WebContainer to say `status`. */
async function touch(page: Page, options: StandInOptions, status: RegExp) {
  const { prediction } = sample();
  standIn = await useStandIn(page, options);
  await page.goto(`chapters/${prediction.chapter}/`);
  const exercise = exerciseOn(page, prediction);
  await expect(button(exercise, 'Type it')).toBeEnabled();
  expect(standIn.boots, 'boots on page load').toEqual([]);
  await type(exercise, ['a guess']);
  await expect(exercise).toContainText(status);
  return exercise;
}

test('once it is up, it runs predictions and fixes', async ({ page }) => {
  const { prediction, fix } = sample();
  const exercise = await touch(page, {}, /is running Node/);
  await solvePrediction(exercise, prediction);
  await expect(exercise).toContainText('Ran on WebContainer');
  await page.goto(`chapters/${fix.chapter}/`);
  await type(exerciseOn(page, fix), ['a guess']);
  await expect(exerciseOn(page, fix)).toContainText(/is running Node/);
  await solveFix(exerciseOn(page, fix), fix);
  await expect.poll(() => standIn.runs).toContain(fix.program.entry);
  await expect(headline(exerciseOn(page, fix))).toHaveText('Repaired, and rightly predicted.');
});

for (const fault of ['split-output', 'output-after-exit'] as const) {
  test(`its trace is right despite ${fault}`, async ({ page }) => {
    const exercise = await touch(page, { fault }, /is running Node/);
    await solvePrediction(exercise, sample().prediction);
    await expect(exercise).toContainText('Ran on WebContainer');
    expect(await actualLines(exercise)).toEqual(sample().right);
  });
}

test('a wrong order is named, and fails no right answer', async ({ page }) => {
  const exercise = await touch(page, { fault: 'wrong-order' }, /is running Node/);
  await solvePrediction(exercise, sample().prediction);
  await expect(exercise).toContainText('the built-in run is shown');
  await expect(headline(exercise)).toHaveText('Right.');
  expect(await actualLines(exercise)).toEqual(sample().right);
});

test('a process that hangs and cannot be killed holds no verdict up', async ({ page }) => {
  const exercise = await touch(page, { fault: 'hangs' }, /is running Node/);
  await solvePrediction(exercise, sample().prediction);
  await expect.poll(() => standIn.runs).toHaveLength(1);
  await expect(exercise).toContainText('Ran on the built-in runtime');
  await expect(exercise).toContainText(/is running Node/);
});

test('a boot that does not answer holds no verdict up, and is used if it does', async ({
  page,
}) => {
  const exercise = await touch(page, { boot: 'late' }, /is starting/);
  await solvePrediction(exercise, sample().prediction);
  await expect(exercise).toContainText('Ran on the built-in runtime');

  standIn.finishBoot();
  await expect(exercise).toContainText(/is running Node/);
  await type(exercise, sample().wrong);
  await button(exercise, 'Check').click();
  await expect(exercise).toContainText('Ran on WebContainer');
  await expect(headline(exercise)).toContainText('Not yet');
});

test('a page that is not isolated grades without it', async ({ page }) => {
  await page.route('**/chapters/*/', async (route) => {
    const body = await (await route.fetch()).body();
    await route.fulfill({ body, contentType: 'text/html' });
  });
  const exercise = await touch(page, {}, /needs an isolated page/);
  await solvePrediction(exercise, sample().prediction);
  expect(standIn.boots).toEqual([]);
});
