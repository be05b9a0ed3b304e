import type { Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { downloaded, expectPresentable, test } from './class-fixtures.ts';
import { expect } from './fixtures.ts';
import {
  answerGuarantee,
  button,
  course,
  exerciseOn,
  headline,
  pick,
  sample,
  solveFix,
  solvePrediction,
} from './learner.ts';

async function introduce(page: Page, name: string, field: 'Email' | 'Student id', value: string) {
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel(field, { exact: true }).fill(value);
  await button(page, 'Join the class').click();
  await expect(page.getByText('Your class has all your answers.')).toBeVisible();
}

async function vote(page: Page, lines: string[]) {
  const round = page.getByRole('region', { name: 'Live round' });
  await pick(round, lines);
  await button(round, 'Vote').click();
}

test('an instructor and three learners run a whole lesson on plain HTTP', async ({ classroom }) => {
  test.setTimeout(150_000);
  const { path, fix, prediction, right, wrong } = sample();
  const chapter = course.chapters.find(({ slug }) => slug === fix.chapter)!;
  const predict = async (page: Page, lines: string[]) => {
    const exercise = exerciseOn(page, prediction);
    await pick(exercise, lines);
    await answerGuarantee(exercise, prediction);
    await button(exercise, 'Check').click();
    await expect(headline(exercise)).toBeVisible();
  };

  const teacher = await classroom.device(`class/teach/#key=${classroom.token}`);
  const row = (name: string) => teacher.getByRole('row', { name });
  let [code, invitation] = ['', ''];

  await test.step('the instructor makes a class, loads its roster and assigns a chapter', async () => {
    expect(
      await teacher.evaluate(() => [
        isSecureContext,
        'serviceWorker' in navigator,
        'subtle' in crypto,
      ]),
    ).toEqual([false, false, false]);
    await teacher.getByLabel('Name of a new class').fill('Node <em>101</em>');
    expect(teacher.url()).not.toContain(classroom.token);
    await button(teacher, 'Create class').click();
    await expect(teacher.getByRole('heading', { level: 1 })).toHaveText('Node <em>101</em>');
    invitation = await teacher.getByRole('textbox', { name: 'The class’s link' }).inputValue();
    code = await teacher.locator('.class-code').innerText();

    await button(teacher, 'Learners').click();
    await teacher.getByLabel('Choose a roster').setInputFiles('tests/fixtures/rosters/canvas.csv');
    await expect(teacher.getByText('A Canvas export with 3 learners.')).toBeVisible();
    await button(teacher, 'Assignments').click();
    await teacher.getByRole('checkbox', { name: chapter.title, exact: true }).check();
    await teacher.getByLabel(`Due date for ${chapter.title}`).fill('2020-01-01T09:00');
    await teacher.getByRole('checkbox', { name: 'Final exam' }).check();
    await button(teacher, 'Save assignments').click();
    await expect(teacher.getByText('Saved.')).toBeVisible();
    await expectPresentable(teacher, 'assignments');
    await button(teacher, 'Progress').click();
  });

  const [one, two, three] = [
    await classroom.device(path),
    await classroom.device('class/'),
    await classroom.device(invitation),
  ];

  await test.step('learners join by code and by link, one with earlier work', async () => {
    await solvePrediction(exerciseOn(one, prediction), prediction);
    await one.goto(invitation);
    await expect(one.getByText('This browser holds 1 answer')).toBeVisible();
    await expectPresentable(one, 'join');
    await introduce(one, 'Learner One', 'Email', 'One@example.edu');

    await two.getByLabel('Class code').fill(code.toLowerCase());
    await button(two, 'Continue').click();
    await introduce(two, 'Learner Two', 'Student id', '502');
    await introduce(three, 'Learner <b>Three</b>', 'Email', 'three@example.edu');
    await expect(three.getByRole('listitem').filter({ hasText: chapter.title })).toContainText(
      'Overdue',
    );
    await expect(teacher.getByText('3 learners, 3 online')).toBeVisible();
    await expect(row('Learner One').getByRole('button')).toHaveText(/Passed, 1 try/);
    await expect(row('Learner <b>Three</b>')).toBeVisible();
  });

  await test.step('the grid shows who is stuck, and code is run again in the instructor’s sandbox', async () => {
    await Promise.all([one.goto(path), two.goto(path)]);
    await solveFix(exerciseOn(one, fix), fix);
    for (const [tries, lines] of [wrong, wrong.slice(1), wrong.slice(0, 1)].entries()) {
      await predict(two, lines);
      await expect(row('Learner Two').getByRole('button')).toContainText(
        `Not passed, ${tries + 1}`,
      );
    }
    await expect(row('Learner Two')).toContainText('Stuck');
    await expectPresentable(teacher, 'grid');

    await row('Learner One')
      .getByRole('button', { name: /Passed, 2 tries/ })
      .click();
    const dialog = teacher.getByRole('dialog');
    await expect(dialog).toContainText('Reported by the browser');
    await expect(dialog).toContainText(fix.solutions[0].code.trim().split('\n').at(-2)!.trim());
    await button(dialog, 'Run it in my sandbox').click();
    await expect(dialog.getByText('This run agrees')).toBeVisible();
    await expectPresentable(teacher, 'learner-work');
    await teacher.keyboard.press('Escape');

    await button(teacher, 'Mistakes').click();
    await expect(teacher.locator('.class-lines').first().locator('samp')).toHaveText(wrong);
    await expectPresentable(teacher, 'mistakes');
    await button(teacher, 'Progress').click();
  });

  const opened = teacher.context().waitForEvent('page');
  await teacher.getByRole('link', { name: 'Open the presenter view' }).click();
  const presenter = await opened;

  await test.step('the room votes and discusses', async () => {
    await expect(presenter.getByText(code)).toBeVisible();
    await expectPresentable(presenter, 'lobby');
    await presenter.getByRole('combobox', { name: 'Exercise' }).selectOption(prediction.id);
    await button(presenter, 'Start a round').click();
    for (const page of [one, two])
      await page.getByRole('link', { name: 'Your class is voting' }).click();
    await vote(one, right);
    await vote(two, wrong);
    await vote(three, wrong);
    await expect(presenter.getByText('3 of 3 have voted')).toBeVisible();
    await expectPresentable(presenter, 'voting');
    await expectPresentable(two, 'vote');
    await button(presenter, 'Close the vote and discuss').click();
    await expect(two.getByText('Your first vote')).toBeVisible();
    await button(presenter, 'Vote again').click();
    await vote(one, right);
    await expect(one.getByText('Your vote is in.')).toBeVisible();
  });

  await test.step('the server is killed, and a vote and an answer wait for its return', async () => {
    const reading = await three.context().newPage();
    await reading.goto(path);
    await predict(reading, wrong);
    await expect(row('Learner <b>Three</b>').getByRole('button')).toContainText('Not passed, 1');

    await classroom.server.stop('SIGKILL');
    await expect(teacher.getByText('Offline: reconnecting')).toBeVisible();
    await solvePrediction(exerciseOn(reading, prediction), prediction);
    await reading.close();
    await expect(three.getByText('1 answer waiting to be sent.')).toBeVisible();
    await vote(two, right);
    await expect(two.getByText('Your vote has not arrived yet.')).toBeVisible();

    await classroom.restart();
    await expect(two.getByText('Your vote is in.')).toBeVisible();
    await expect(row('Learner <b>Three</b>').getByRole('button')).toContainText('Passed, 2 tries');
    await vote(three, wrong);
    await expect(presenter.getByText('3 of 3 have voted')).toBeVisible();
  });

  await test.step('the reveal shows both votes and no name, and then the timeline', async () => {
    await button(presenter, 'Reveal the answer').click();
    const groups = presenter.getByRole('list', { name: 'The votes' }).locator('> li');
    await expect(groups.nth(0).getByRole('definition')).toHaveText(['33% (1)', '67% (2)']);
    await expect(groups.nth(1).getByRole('definition')).toHaveText(['67% (2)', '33% (1)']);
    await expect(presenter.locator('body')).not.toContainText(/Learner (One|Two|<b>)/);
    await expect(two.getByText('Your vote was right.')).toBeVisible();
    await expect(three.getByText('Your vote was not right.')).toBeVisible();
    await expectPresentable(presenter, 'reveal');
    await expectPresentable(three, 'result');
    await button(presenter, 'Step through the timeline').click();
    await expect(presenter.getByRole('slider')).toBeVisible();
    await expectPresentable(presenter, 'timeline');
    await button(presenter, 'End the round').click();
    await expect(one.getByRole('region', { name: 'Live round' })).toBeHidden();
  });

  await test.step('the gradebook is Canvas’s own export with the scores added', async () => {
    await button(teacher, 'Grades').click();
    const rows = parse<Record<string, string>>(await downloaded(teacher, 'Download for Canvas'), {
      columns: true,
    });
    const outOf = (passed: number) => String(Math.round((100 * passed) / chapter.exercises.length));
    const completion = `Tickwise: ${chapter.title} - completion`;
    expect(
      rows.map((cells) => [cells.Student, cells.ID, cells[completion], cells['Tickwise: Late']]),
    ).toEqual([
      ['Points Possible', '', '100', '(read only)'],
      ['One, Learner', '101', outOf(2), '2'],
      ['Two, Learner', '102', '0', '0'],
      ['Thrée, Learner', '103', outOf(1), '1'],
    ]);
    await expectPresentable(teacher, 'grades');
  });
});
