import type { Page } from '@playwright/test';
import type { Overview, Question, StaffRound } from '../../src/classroom/protocol.ts';
import { builtinRuntime } from '../../src/runtimes/node/index.ts';
import type { Exercise, FixExercise } from '../../src/schemas/index.ts';
import { BELIEFS, stdoutOf, type Program } from '../../src/trace/index.ts';
import { attempt } from '../support/attempts.ts';
import { QUESTION } from '../support/class-process.ts';
import { openClass } from '../support/class-room.ts';
import { downloaded, expectPresentable, test } from './class-fixtures.ts';
import { expect } from './fixtures.ts';
import { button, course, exerciseOn, pick, sample, shipped, solvePrediction } from './learner.ts';

const storedAnswers = (page: Page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .flatMap((key) => key.split(':attempt:').slice(1))
      .sort(),
  );

/** How far a listing's text starts from the end of its line numbers. */
const gutter = (page: Page) =>
  page
    .locator('.numbered .line')
    .first()
    .evaluate((line) => {
      const text = document.createRange();
      text.selectNodeContents(line);
      const offset = text.getClientRects()[0].left - line.getBoundingClientRect().left;
      return offset - parseFloat(getComputedStyle(line, '::before').width);
    });

/** What someone who holds a wrong belief would predict. Every generated puzzle catches one. */
async function believedOutput({ subject, orders }: Question) {
  const builtin = builtinRuntime();
  const traces = await Promise.all(
    BELIEFS.map((belief) => builtin.run(subject as Program, { belief })),
  );
  builtin.close();
  return traces
    .map(stdoutOf)
    .find((lines) => !orders.orders.some(({ stdout }) => stdout.join() === lines.join()));
}

test('a fix that a browser falsely reports as passed is caught by running it again', async ({
  classroom,
}) => {
  const { fix, prediction, wrong } = sample();
  const room = await openClass(classroom.server.as, classroom.token);
  const { client } = await room.join('Learner One');
  const attempts = [
    attempt({
      exercise: fix.id,
      answer: { kind: 'fix', code: fix.starter },
      context: { kind: 'exam', sitting: 'one', questions: 2 },
    }),
    attempt({
      exercise: prediction.id,
      answer: { kind: 'predict', lines: wrong },
      belief: 'one-small-queue',
    }),
  ];
  await client.call('POST', '/me/work', { attempts, drafts: [] });
  const teacher = await classroom.device(`class/teach/?class=${room.id}#key=${classroom.token}`);
  await teacher.getByLabel('Chapter').selectOption('');
  await expectPresentable(teacher, 'course-grid');
  await button(teacher, '50%').click();
  await button(teacher, 'Run it in my sandbox').click();
  await expect(teacher.getByText('reported a pass, but this run fails')).toBeVisible();
  await teacher.keyboard.press('Escape');
  await expect(button(teacher, '50%')).toBeFocused();

  await button(teacher, 'Mistakes').click();
  await expect(teacher.getByRole('listitem').filter({ hasText: '1 of 1' })).toContainText(/queue/);
  await expectPresentable(teacher, 'beliefs');
});

test('a second device, a shared computer, a lost link, a merge and a removal', async ({
  classroom,
}) => {
  test.setTimeout(180_000);
  const room = await openClass(classroom.server.as, classroom.token);
  const identity = { email: 'one@example.edu' };
  const [one, again, two] = [
    await room.join('Learner One', identity),
    await room.join('L. One', identity),
    await room.join('Learner Two'),
  ];
  const answers = [attempt(), attempt(), attempt()];
  for (const [index, { client }] of [one, again, two].entries()) {
    await client.call('POST', '/me/work', { attempts: [answers[index]], drafts: [] });
  }

  const laptop = await classroom.device(`class/#key=${two.token}`);
  await button(laptop, 'Carry on here').click();
  await expect.poll(() => storedAnswers(laptop)).toEqual([answers[2].id]);

  const otherTab = await laptop.context().newPage();
  await otherTab.goto('class/');
  await expect(otherTab.getByText('Your class has all your answers.')).toBeVisible();

  // Another learner sits down at it. Neither gets the other's work, and nothing is lost.
  await laptop.goto(`class/#key=${one.token}`);
  await laptop.getByRole('radio', { name: /someone else’s/ }).check();
  await expectPresentable(laptop, 'open-link');
  expect(await downloaded(laptop, 'Carry on here')).toContain(answers[2].id);
  await expect.poll(() => storedAnswers(laptop)).toEqual([answers[0].id]);
  await button(laptop, 'Show my link').click();
  await expect(laptop.getByRole('textbox', { name: 'Your personal link' })).toHaveValue(
    `${classroom.url}class/#key=${one.token}`,
  );
  await expectPresentable(laptop, 'learner-home');
  await expect(otherTab.getByText('Learner One')).toBeVisible();
  await expect(otherTab.getByText('Your class has all your answers.')).toBeVisible();
  expect(await room.submissions()).toHaveLength(3);

  const teacher = await classroom.device(`class/teach/?class=${room.id}#key=${classroom.token}`);
  await button(teacher, 'Grades').click();
  await expect(teacher.getByText('no grades until the duplicates are settled')).toBeVisible();
  await button(teacher, 'Learners').click();
  await expect(teacher.getByText('Duplicate', { exact: true })).toHaveCount(2);
  await expectPresentable(teacher, 'people');
  await button(teacher, 'Manage Learner One').click();
  await button(teacher, 'Merge a duplicate into this learner…').click();
  await expectPresentable(teacher, 'manage');
  await button(teacher, 'Merge').click();
  await expect(teacher.getByRole('heading', { name: 'Joined (2)' })).toBeAttached();

  await button(teacher, 'Issue a new link…').click();
  await button(teacher, 'Issue the link').click();
  await expect(laptop.getByText('Your link no longer works')).toBeVisible();
  await laptop.goto(await teacher.getByRole('textbox', { name: 'Their new link' }).inputValue());
  await expect.poll(() => storedAnswers(laptop)).toEqual([answers[0].id, answers[1].id].sort());

  // Erasing the work but not the sign-in would give this learner the next person's answers.
  await laptop.goto('progress/');
  await expect(button(laptop, 'Export progress')).toBeEnabled();
  await expect(button(laptop, 'Reset progress…')).toHaveCount(0);
  await laptop.getByRole('link', { name: 'sign out on the class page' }).click();
  await button(laptop, 'Sign out of this browser…').click();
  await laptop.getByRole('checkbox', { name: /computer is shared/ }).check();
  await button(laptop, 'Sign out').click();
  await expect.poll(() => storedAnswers(laptop)).toEqual([]);

  await button(teacher, 'Remove from the class…').click();
  await button(teacher, 'Remove the learner and their data').click();
  await expect(teacher.getByRole('heading', { name: 'Joined (1)' })).toBeVisible();
  expect((await room.submissions()).map(({ learner }) => learner)).toEqual([two.id]);
});

test('an assistant puts a generated puzzle and a fix to the room, until their link is withdrawn', async ({
  classroom,
}) => {
  test.setTimeout(180_000);
  const room = await openClass(classroom.server.as, classroom.token);
  const { client } = await room.join('Learner One');
  const teacher = await classroom.device(`class/teach/?class=${room.id}#key=${classroom.token}`);
  await button(teacher, 'Settings').click();
  await teacher.getByLabel('Assistant’s name').fill('Assistant One');
  await button(teacher, 'Make a link').click();
  const assistant = await classroom.device(
    await teacher.getByRole('textbox', { name: 'The link for Assistant One' }).inputValue(),
  );
  await expectPresentable(teacher, 'settings');
  await expect(assistant.getByRole('link', { name: 'Test class' })).toBeVisible();
  await expect(button(assistant, 'Create class')).toBeHidden();
  await expectPresentable(assistant, 'classes');

  // It is the puzzle's seed.
  await assistant.addInitScript(() => (Math.random = () => 0.25));
  await assistant.goto(`class/present/?class=${room.id}`);
  await assistant.getByLabel('Concept').selectOption('ticks');
  await assistant.getByLabel('Difficulty').selectOption('Hard');
  await button(assistant, 'Draw a puzzle').click();
  await expect(button(assistant, 'Skip to the answer')).toBeVisible();
  const round = await room.teacher.call<StaffRound>('GET', `${room.path}/round`);
  const believer = await room.join('Learner Two');
  await believer.client.call('PUT', '/me/vote', {
    round: round.id,
    ballot: 1,
    lines: await believedOutput(round.question),
  });
  await client.call('PUT', '/me/vote', { round: round.id, ballot: 1, lines: ['something rude'] });
  await button(assistant, 'Skip to the answer').click();
  await expect(assistant.getByRole('heading', { name: 'Other answers' })).toBeVisible();
  await expect(assistant.getByRole('heading', { name: /^“.+”$/ })).toBeVisible();
  await expect(assistant.locator('body')).not.toContainText('something rude');
  await expectPresentable(assistant, 'puzzle');
  await button(assistant, 'End the round').click();

  await assistant.getByRole('combobox', { name: 'Exercise' }).selectOption(sample().fix.id);
  await button(assistant, 'Start a round').click();
  await button(assistant, 'Skip to the answer').click();
  await expect(assistant.locator('.class-lines samp')).toHaveText(sample().fix.before!.milestones);
  await button(assistant, 'Step through the timeline').click();
  await expect(assistant.getByRole('group', { name: /^Before/ })).toBeVisible();

  await button(teacher, 'Withdraw the link of Assistant One').click();
  await expect(assistant.getByText('replaced or withdrawn')).toBeVisible();
});

test('a round tells the room all that the exercise’s own page does', async ({ classroom }) => {
  const exercise = course.exercises
    .map(({ id }) => shipped<Exercise>(id))
    .find(
      ({ kind, program, prompt }) => kind === 'predict' && program.env && prompt.includes('<code'),
    )!;
  const room = await openClass(classroom.server.as, classroom.token);
  const learner = await classroom.device(`chapters/${exercise.chapter}/`);
  const own = exerciseOn(learner, exercise);
  const prompt = (await own.locator('.prose').first().textContent())!;
  const facts = (await own.locator('.file-bar').first().textContent())!;
  await learner.goto(`class/#key=${(await room.join('Learner One')).token}`);
  await button(learner, 'Carry on here').click();

  const presenter = await classroom.device(
    `class/present/?class=${room.id}&exercise=${exercise.id}#key=${classroom.token}`,
  );
  await button(presenter, 'Start a round').click();
  await button(presenter, 'Close the vote and discuss').click();
  for (const page of [presenter, learner]) {
    await expect(page.getByText('convince each other').first()).toBeVisible();
    await expect(page.getByText(prompt)).toBeVisible();
    await expect(page.locator('.file-bar')).toHaveText(facts);
    expect(await gutter(page)).toBeCloseTo(0, 0);
  }
});

test('a vote stays in when an older reply arrives after it', async ({ classroom }) => {
  const room = await openClass(classroom.server.as, classroom.token);
  const { token, id } = await room.join('Learner One');
  await room.teacher.call('POST', `${room.path}/round`, QUESTION);
  const page = await classroom.device(`class/#key=${token}`);
  await button(page, 'Carry on here').click();
  const round = page.getByRole('region', { name: 'Live round' });
  await expect(round).toBeVisible();

  // The new name shows when the held reply has been used.
  await room.teacher.call('PUT', `${room.path}/learners/${id}`, {
    name: 'Renamed',
    studentId: '1',
  });
  const older = await classroom.server.as(token).call('GET', '/me');
  const voted = Promise.withResolvers<void>();
  await page.route('**/me', (route) => voted.promise.then(() => route.fulfill({ json: older })));
  await page.reload();
  await pick(round, ['a', 'b']);
  await button(round, 'Vote').click();
  await expect(page.getByText('Your vote is in.')).toBeVisible();
  voted.resolve();
  await expect(page.getByText('Renamed')).toBeVisible();
  await expect(page.getByText('Your vote is in.')).toBeVisible();
});

test('assignments that a colleague changes later are shown, and not undone', async ({
  classroom,
}) => {
  const room = await openClass(classroom.server.as, classroom.token);
  const { slug, title } = course.chapters[0];
  const teacher = await classroom.device(`class/teach/?class=${room.id}#key=${classroom.token}`);
  const assigned = async () => (await room.teacher.call<Overview>('GET', room.path)).assignments;
  await button(teacher, 'Assignments').click();
  await teacher.getByRole('checkbox', { name: title, exact: true }).check();
  await teacher.getByLabel(`Due date for ${title}`).fill('2029-01-01T09:00');
  await button(teacher, 'Save assignments').click();
  await expect.poll(assigned).toEqual([{ item: slug, due: Date.parse('2029-01-01T09:00:59.999') }]);

  const assignments = [slug, 'exam'].map((item) => ({ item, due: Date.UTC(2030, 0, 15, 12) }));
  await room.teacher.call('PATCH', room.path, { assignments });
  await expect(teacher.getByLabel(`Due date for ${title}`)).toHaveValue(/^2030-01-1/);
  await teacher.getByRole('radio', { name: /^First attempt/ }).check();
  await button(teacher, 'Save assignments').click();
  await expect(teacher.getByText('Saved.')).toBeVisible();
  expect(await assigned()).toEqual(assignments);
});

test('on plain HTTP, a chapter that was being read checks answers in an outage', async ({
  classroom,
}) => {
  const { path, prediction } = sample();
  const room = await openClass(classroom.server.as, classroom.token);
  const page = await classroom.device(`class/#key=${(await room.join('Learner One')).token}`);
  await button(page, 'Carry on here').click();
  await page.goto(path);
  // Asked for by the first run, which is the sign that the sandbox has started.
  const prepared = page.waitForResponse(/\/base-24/);
  await page.mouse.wheel(0, 200);
  await (await prepared).finished();

  await page.context().setOffline(true);
  await solvePrediction(exerciseOn(page, prediction), prediction);
  await page.context().setOffline(false);
  await expect.poll(room.submissions).toMatchObject([{ attempt: { passed: true } }]);
});

test('on a static host, the class pages say that there is no class server', async ({ page }) => {
  for (const path of ['class/present/', 'class/teach/', 'class/']) {
    await page.goto(path);
    await expect(page.getByText('has no class server')).toBeVisible();
  }
  await expectPresentable(page, 'no-server');
});

test('a worksheet has the lines but not their order, and its key has the order', async ({
  page,
}) => {
  const { fix, prediction, right } = sample();
  const item = page
    .locator('.worksheet-item')
    .filter({ has: page.getByRole('heading', { name: prediction.title }) });
  await page.goto(`class/worksheets/${fix.chapter}/`);
  await expect(item.locator('.worksheet-choices samp')).toHaveText(prediction.choices);
  await expect(page.locator('.class-lines')).toHaveCount(0);
  await expectPresentable(page, 'worksheet');
  await page.getByRole('link', { name: 'The key' }).click();
  await expect(item.locator('.class-lines samp')).toHaveText(right);
  await expectPresentable(page, 'key');
});

test('a lab’s worksheet has its figures and causes, and its key has the right one', async ({
  page,
}) => {
  const { chapter, title, lab } = course.exercises
    .map(({ id }) => shipped<FixExercise>(id))
    .find(({ lab }) => lab)!;
  const item = page.locator('.worksheet-item', { has: page.getByRole('heading', { name: title }) });
  await page.goto(`class/worksheets/${chapter}/`);
  await expect(item.getByText('Loop delay p99')).toBeVisible();
  for (const { text } of lab!.causes) await expect(item).toContainText(text);
  await page.getByRole('link', { name: 'The key' }).click();
  await expect(item).toContainText(`The cause: ${lab!.causes.find(({ right }) => right)!.text}`);
});
