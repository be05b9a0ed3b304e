import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../scripts/package.mjs';
import { copyFixture, FIXTURE_COURSE, write } from '../../tests/support/course.ts';
import { temporaryFolder } from '../../tests/support/temporary-folder.ts';
import { parseProgress } from '../progress/file.ts';

const BIN = join(ROOT, 'bin', 'tickwise.mjs');
const settings = (cwd, course = FIXTURE_COURSE) => ({
  cwd,
  env: { ...process.env, TICKWISE_COURSE: course },
  encoding: 'utf8',
});
const tickwise = (options, line) => spawnSync(process.execPath, [BIN, ...line.split(' ')], options);
const read = (...path) => readFileSync(join(...path), 'utf8');

test('list gives one object for each exercise', () => {
  const lines = tickwise(settings(FIXTURE_COURSE), 'list --json').stdout.trim().split('\n');
  expect(lines).toHaveLength(6);
  expect(JSON.parse(lines[3])).toEqual({
    id: 'sum-in-pieces',
    kind: 'fix',
    chapter: 'racing',
    title: 'Price a large order',
    file: join('exercises', 'sum-in-pieces', 'starter.cjs'),
  });
});

test('grade exits with 0 for right, 1 for wrong and 2 for a mistake', () => {
  const here = settings(
    temporaryFolder({
      'right.txt': '\uFEFFreceived \r\n\r\nvalidated\r\nsaved\r\n',
      'wrong.txt': 'received\nsaved\nvalidated',
      'program.cjs': read(FIXTURE_COURSE, 'exercises/tick-first/program.cjs'),
      'blank.txt': ' \r\n',
      'wide.txt': Buffer.from('\uFEFFreceived', 'utf16le'),
    }),
  );
  expect(tickwise(here, 'grade tick-first right.txt --json')).toMatchObject({
    status: 0,
    stdout: '{"passed":true,"score":1,"reasons":[]}\n',
  });
  const wrong = tickwise(here, 'grade tick-first wrong.txt');
  expect(wrong.status).toBe(1);
  expect(wrong.stdout).toContain('you predicted “saved”, but Node prints “validated”');
  for (const [line, cause] of [
    ['grade tick-first wide.txt', 'not UTF-8'],
    ['grade tick-first blank.txt', 'is empty'],
    ['grade tick-first program.cjs', 'is the program'],
    ['grade tick-first absent.txt --watch', 'no such file'],
    ['grade tick-first absent.txt', 'no such file'],
    ['grade ../course right.txt', 'no exercise'],
    ['grade tick-first right.txt --progress wrong.txt', 'not a progress file'],
  ]) {
    expect(tickwise(here, line)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  }
  expect(read(here.cwd, 'wrong.txt')).toBe('received\nsaved\nvalidated');
});

test('start copies a starter, and grade --watch keeps each real attempt', async () => {
  const here = settings(temporaryFolder());
  expect(tickwise(here, 'start send-a-few').status).toBe(0);
  const answer = join('send-a-few', 'answer.mjs');
  const args = [BIN, 'grade', 'send-a-few', answer, '--watch', '--json'];
  const child = spawn(process.execPath, args, here);
  onTestFinished(async () => {
    child.kill();
    await once(child, 'close');
  });
  const verdicts = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function nextVerdict() {
    const [{ value }] = await Promise.all([verdicts.next(), once(child.stderr, 'data')]);
    return JSON.parse(value);
  }
  expect((await nextVerdict()).passed).toBe(false);

  const solution = read(FIXTURE_COURSE, 'exercises/send-a-few/solutions/in-turn.mjs');
  write(here.cwd, { 'saving.tmp': solution });
  renameSync(join(here.cwd, 'saving.tmp'), join(here.cwd, answer));
  expect((await nextVerdict()).passed).toBe(true);
  expect(parseProgress(read(here.cwd, 'tickwise-progress.json'))).toMatchObject({
    attempts: [{ exercise: 'send-a-few', passed: true, context: { kind: 'terminal' } }],
    drafts: [{ code: solution }],
  });

  expect(tickwise(here, 'start send-a-few').stderr).toContain('already exists');
  expect(read(here.cwd, answer)).toBe(solution);
});

test('new scaffolds exercises that lack only their text, and build waits for it', () => {
  const course = write(copyFixture(), {
    'mine.js': "import 'node:process';\nqueueMicrotask(() => console.log('b'));\nconsole.log('a');",
  });
  const here = settings(course, course);
  expect(tickwise(here, 'new mine --from mine.js').stdout).toContain('["a", "b"]');
  expect(read(course, 'exercises/mine/program.mjs')).toBe(read(course, 'mine.js'));
  expect(tickwise(here, 'new slow --kind fix').status).toBe(0);
  expect(tickwise(here, 'new mine').stderr).toContain('already an exercise');
  const { status, stdout } = tickwise(here, 'verify mine slow --json');
  const messages = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).message);
  expect([status, new Set(messages)]).toEqual([1, new Set(['It still has a TODO.'])]);
  expect(tickwise(here, 'build')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('prompt.md: It still has a TODO.'),
  });
});
