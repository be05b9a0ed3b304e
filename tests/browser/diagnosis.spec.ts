import { BELIEF_NOTES } from '../../src/explain/belief-notes.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { button, headline } from './learner.ts';
import { expectNoSidewaysScroll, openLink, output, PHONE, sentence } from './playground-user.ts';

const PROGRAM = `new Promise(() => console.log('executor'));
console.log('after');
setTimeout(() => console.log('timer'));
setImmediate(() => console.log('check'));`;

test('a wrong prediction names its belief, and opens the timeline where it goes wrong', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await openLink(page, { code: PROGRAM, predictFirst: true });
  await button(page, 'Run').press('Enter');
  await expect(page.locator('.problem')).toContainText('Write your prediction first');
  await expect(output(page)).toBeEmpty();

  const prediction = page.getByRole('textbox', { name: /^Your prediction/ });
  await prediction.fill('after\nexecutor\ntimer\ncheck');
  await button(page, 'Run').press('Enter');
  const diagnosis = page.getByRole('group', { name: 'Diagnosis' });
  await expect(diagnosis).toContainText('“executor” prints before “after”');
  await expect(diagnosis).toContainText('The function given to new Promise runs later');
  const { chapter, exercise } = BELIEF_NOTES['executor-deferred'];
  await expect(diagnosis.getByRole('link', { name: /puzzle/ })).toHaveAttribute(
    'href',
    new RegExp(`/course/chapters/${chapter}/#${exercise}$`),
  );
  await button(diagnosis, 'Show me in the timeline').press('Enter');
  await expect(sentence(page)).toContainText('prints “executor”');

  await button(diagnosis, 'Compare two lines').press('Enter');
  await diagnosis.getByLabel('One line').selectOption({ index: 2 });
  await diagnosis.getByLabel('Another line').selectOption({ index: 3 });
  await expect(diagnosis.locator('.line-pair')).toContainText('can print either way round');
  await button(diagnosis, 'Show this in the timeline').press('Enter');
  await expect(sentence(page)).toContainText('prints “timer”');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await prediction.fill('executor\nafter\ncheck\ntimer');
  await button(page, 'Run').press('Enter');
  await expect(headline(page.locator('main'))).toHaveText('Right.');
  await expect(diagnosis.locator('.belief-card')).toHaveCount(0);
});
