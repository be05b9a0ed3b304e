import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { serializeProgress } from '../../src/progress/index.ts';
import { attempt } from '../support/attempts.ts';
import { CLI } from '../support/class-process.ts';
import { downloaded, expectPresentable } from './class-fixtures.ts';
import { expect, test } from './fixtures.ts';
import { sample } from './learner.ts';

test('dropped files give the same CSV as the command, and what is wrong is named', async ({
  page,
}, info) => {
  const roster = 'tests/fixtures/rosters/moodle.csv';
  const progress = (email: string) =>
    serializeProgress({
      learner: { email },
      attempts: [attempt({ exercise: sample().prediction.id })],
      drafts: [],
    });
  const files = {
    'one.json': progress('one@example.edu'),
    'nine.json': progress('nine@example.edu'),
    'essay.txt': 'An essay',
  };

  await page.goto('gradebook/');
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
  await page.getByLabel('Choose a roster').setInputFiles(roster);
  const dataTransfer = await page.evaluateHandle((dropped) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(dropped)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.getByText('Each learner exports one').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('alert')).toContainText('essay.txt is not a progress file');
  await expect(page.getByText('nine.json is not graded')).toBeVisible();
  await page.getByRole('radio', { name: /^First attempt/ }).check();
  await expectPresentable(page, 'gradebook');

  mkdirSync(info.outputDir, { recursive: true });
  const file = info.outputPath('one.json');
  writeFileSync(file, files['one.json']);
  const command = [CLI, 'gradebook', '--count', 'first-attempt', '--roster', roster, file];
  const printed = execFileSync(process.execPath, command, { encoding: 'utf8', stdio: 'pipe' });
  expect(printed).toMatch(/One@Example\.edu,.*[1-9]/);
  expect(await downloaded(page, 'Download for Moodle')).toBe(printed);
});
