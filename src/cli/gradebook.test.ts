import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/package.mjs';
import { attempt } from '../../tests/support/attempts.ts';
import { FIXTURE_COURSE } from '../../tests/support/course.ts';
import { temporaryFolder } from '../../tests/support/temporary-folder.ts';
import { serializeProgress } from '../progress/index.ts';

function gradebook(...args: string[]) {
  const file = (email: string) =>
    serializeProgress({
      learner: { email },
      attempts: [attempt({ at: Date.parse('2027-03-01T20:00:30Z') })],
      drafts: [],
    });
  const cwd = temporaryFolder({
    'one.json': file('one@example.edu'),
    'nine.json': file('nine@example.edu'),
  });
  const roster = join(ROOT, 'tests/fixtures/rosters/plain.csv');
  const env = { ...process.env, TICKWISE_COURSE: FIXTURE_COURSE, TZ: 'UTC' };
  const command = [join(ROOT, 'bin/tickwise.mjs'), 'gradebook', '--roster', roster, ...args];
  return spawnSync(process.execPath, command, { cwd, env, encoding: 'utf8' });
}

test('prints only the CSV on stdout, and who was not matched on stderr', () => {
  const { stdout, stderr, status } = gradebook('one.json', 'nine.json', '--due', '2027-03-01');
  expect(status).toBe(0);
  expect(parse(stdout, { columns: true })).toMatchObject([
    { Name: 'Learner One', Late: '0' },
    { Grade: '' },
    { Grade: '' },
  ]);
  expect(stderr).toContain('unmatched: nine.json');
});

test.each([
  ['19:59', '1'],
  ['20:00', '0'],
])('a chapter due at %s marks only work after that minute', (time, Late) => {
  const { stdout } = gradebook('one.json', '--assign', `queues=2027-03-01T${time}`);
  expect(parse(stdout, { columns: true })[0]).toMatchObject({ Late });
});

test.each([
  [['--due', '01/02/2027'], 'is not a due date'],
  [['--due', '2027-02-30'], 'is not a due date'],
  [['--assign', 'queue'], 'There is no chapter "queue"'],
  [['two.json'], 'two.json does not exist'],
])('%j is refused, and no grades are printed', (args, message) => {
  expect(gradebook(...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message) as string,
  });
});
