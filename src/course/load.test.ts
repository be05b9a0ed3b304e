import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { copyFixture, FIXTURE_COURSE, write } from '../../tests/support/course.ts';
import { temporaryFolder } from '../../tests/support/temporary-folder.ts';
import { shuffledChoices } from '../practice/choices.ts';
import { OUR_FOLDER } from './folders.ts';
import { courseFolders, CourseError, findExercise, loadCourse, readCourse } from './index.ts';
import { literalLines } from './literal-lines.ts';
import { programHash } from './recording.ts';
import { mergeSettings } from './settings.ts';

const chapter = (title, more = '') => `---\ntitle: ${title}\nsummary: About it.\n${more}---\n`;
const slugs = (course) => course.chapters.map(({ slug }) => slug);
const withTeam = (files) => [FIXTURE_COURSE, temporaryFolder(files)];

afterEach(() => vi.unstubAllEnvs());

test('loads a course in order, predictions first, and asks about races once they are taught', () => {
  const course = loadCourse([FIXTURE_COURSE]);
  expect(course.chapters.map(({ exercises }) => exercises)).toEqual([
    ['tick-first', 'crash-in-timer'],
    ['timeout-or-immediate', 'sum-in-pieces', 'send-a-few', 'slow-sign-in'],
  ]);
  expect(course.exercises.slice(0, 3).map((e) => e.asksGuaranteed)).toEqual([false, false, true]);
  expect(course.examples.map(({ id }) => id)).toEqual(['queues/drain']);
  expect(course.reference.map(({ title }) => title)).toEqual(['Terms']);
});

describe("a team's folder", () => {
  test('adds chapters, by their order or last', () => {
    const folders = withTeam({
      'content/chapters/after.mdx': chapter('After'),
      'content/chapters/between.mdx': chapter('Between', 'order: 1.5\n'),
    });
    expect(slugs(loadCourse(folders))).toEqual(['queues', 'between', 'racing', 'after']);
  });

  test('hides, reorders and retitles', () => {
    const settings =
      'title: Ours\nhide: [tick-first, terms]\norder: [racing]\nexam: {passMark: 85}';
    const course = loadCourse(withTeam({ 'tickwise.yaml': settings }));
    expect(course.settings).toMatchObject({ title: 'Ours', exam: { passMark: 85 } });
    expect(course.chapters).toMatchObject([
      { slug: 'racing', number: 1 },
      { slug: 'queues', number: 2, exercises: ['crash-in-timer'] },
    ]);
    expect(course.reference).toEqual([]);
  });

  test('reads a key with no value as absent, and a number as text', () => {
    const course = loadCourse(
      withTeam({
        'tickwise.yaml': 'title: 2027\nhide:\n  # - racing\n',
        'content/chapters/after.mdx': chapter('After', 'order:\n'),
      }),
    );
    expect([course.settings.title, ...slugs(course)]).toEqual([
      '2027',
      'queues',
      'racing',
      'after',
    ]);
  });

  test('a hidden chapter takes its exercises with it', () => {
    const { exercises } = loadCourse(withTeam({ 'tickwise.yaml': 'hide: [racing]' }));
    expect(exercises.map(({ id }) => id)).toEqual(['tick-first', 'crash-in-timer']);
  });

  test('has WebContainer off until its own settings turn it on', () => {
    const ours = { folder: OUR_FOLDER };
    const keyed = { ...ours, webcontainer: { enabled: true, apiKey: 'ours' } };
    const on = { folder: '/team', webcontainer: { enabled: true, apiKey: 'theirs' } };
    expect(mergeSettings([ours]).webcontainer).toEqual({ enabled: true });
    expect(mergeSettings([keyed, { folder: '/team' }]).webcontainer).toEqual({ enabled: false });
    expect(mergeSettings([ours, on]).webcontainer).toEqual(on.webcontainer);
    vi.stubEnv('TICKWISE_WEBCONTAINER', 'off');
    expect(mergeSettings([ours, on]).webcontainer).toEqual({ enabled: false });
  });

  test('keeps WebContainer off when its settings cannot be read', () => {
    const ours = temporaryFolder({ 'tickwise.yaml': 'webcontainer: { enabled: true }' });
    const team = temporaryFolder({ 'tickwise.yaml': 'titel: Onboarding' });
    expect(readCourse([ours, team]).course.settings.webcontainer).toEqual({ enabled: false });
  });

  test('cannot give a chapter the name that assigns the exam', () => {
    const { problems } = readCourse(withTeam({ 'content/chapters/exam.mdx': chapter('Revision') }));
    expect(problems).toMatchObject([{ id: 'exam', message: expect.stringContaining('exam') }]);
  });

  test.each([
    ['tickwise.yml', 'hide: [racing]', 'Rename it to end in .yaml'],
    ['content/examples/queues/ours.js', '', 'Rename it to ours.cjs or ours.mjs'],
  ])('does not pass over %s in silence', (name, text, remedy) => {
    expect(() => loadCourse(withTeam({ [name]: text }))).toThrow(remedy);
  });

  test.each(['tick-first', 'queues'])('gives out no exercise that hiding %s leaves out', (name) => {
    const folders = withTeam({ 'tickwise.yaml': `hide: [${name}]` });
    expect(() => findExercise(folders, 'tick-first')).toThrow('is left out of this course');
    expect(findExercise(folders, 'send-a-few').id).toBe('send-a-few');
  });

  const signs = ['tickwise.yaml', 'content/chapters/a.mdx', 'exercises/a/exercise.yaml'];
  test.each(signs)('is found by its %s from a folder inside it', (sign) => {
    const team = temporaryFolder({ [sign]: '' });
    expect(courseFolders(join(team, 'exercises', 'a'))).toEqual([OUR_FOLDER, team]);
    expect(courseFolders(join(OUR_FOLDER, 'src'))).toEqual([OUR_FOLDER]);
  });
});

test('lists every mistake with its file, and keeps the rest of the course', () => {
  const folders = withTeam({
    'tickwise.yaml': 'hide: [nothing]',
    'content/chapters/queues.mdx': chapter('Again'),
    'content/chapters/bare.mdx': '# No front matter',
    'content/chapters/plain.md': chapter('Plain'),
    'exercises/Bad Name/prompt.md': '',
    'exercises/typo/exercise.yaml':
      'version: 1\nkind: predict\ntitel: A\nhints:\n  - a: b\ndecoys: [total: 3]',
    'exercises/typo/prompt.md': Buffer.from('\uFEFFa', 'utf16le'),
  });
  const { course, problems } = readCourse(folders);
  const report = problems.map(({ path, message, remedy }) => `${path}: ${message} ${remedy}`);
  for (const expected of [
    /bare\.mdx: It has no front matter/,
    /plain\.md: .*Rename it to plain\.mdx/,
    /queues\.mdx: The name “queues” is taken/,
    /Bad Name: .*cannot be an id/,
    /exercise\.yaml: title: It is missing/,
    /exercise\.yaml: .*"titel"/,
    /exercise\.yaml: hints\.0: .*Put quotes/,
    /exercise\.yaml: decoys\.0: .*Put quotes/,
    /prompt\.md: It is not UTF-8/,
    /explanation\.md: There is no such file/,
    /tickwise\.yaml: hide: .*“nothing”/,
  ]) {
    expect(report).toContainEqual(expect.stringMatching(expected));
  }
  expect(slugs(course)).toEqual(['queues', 'racing']);
  expect(() => loadCourse(folders)).toThrow(CourseError);
});

test('files saved on Windows make the same course, with the same recordings', () => {
  const folder = copyFixture();
  const read = () => {
    const { chapters, examples, exercises } = loadCourse([folder]);
    return [chapters, exercises, examples.map(({ program }) => programHash(program))];
  };
  const before = read();
  for (const name of [
    'content/chapters/queues.mdx',
    'content/examples/queues/drain.cjs',
    'exercises/tick-first/exercise.yaml',
    'exercises/tick-first/program.cjs',
  ]) {
    const text = readFileSync(join(folder, name), 'utf8');
    write(folder, { [name]: `\uFEFF${text.replaceAll('\n', '\r\n')}` });
  }
  write(folder, { 'exercises/tick-first/.DS_Store': Buffer.from([0xff]) });
  expect(read()).toEqual(before);
});

test('an exercise whose chapter does not exist is not dropped in silence', () => {
  const folder = copyFixture();
  renameSync(
    join(folder, 'content/chapters/racing.mdx'),
    join(folder, 'content/chapters/race.mdx'),
  );
  expect(() => loadCourse([folder])).toThrow('there is no chapter “racing”');
});

test('a solution must have the module type of its starter', () => {
  const solutions = join(copyFixture(), 'exercises/send-a-few/solutions');
  renameSync(join(solutions, 'in-turn.mjs'), join(solutions, 'in-turn.cjs'));
  expect(() => loadCourse([join(solutions, '../../..')])).toThrow(
    /in-turn\.cjs: It is not a \.mjs/,
  );
});

describe('the lines on offer', () => {
  test('include what a program never prints', () => {
    const [{ program }] = loadCourse([FIXTURE_COURSE]).exercises;
    expect(literalLines(program)).toContain('gave up');
  });

  test('can build any order, and are never already in one', () => {
    for (let seed = 0; seed < 30; seed++) {
      const choices = shuffledChoices(String(seed), [['a', 'b', 'a']], [['a', 'never']]);
      expect(choices.toSorted()).toEqual(['a', 'a', 'b', 'never']);
      expect(choices.filter((line) => line !== 'never')).not.toEqual(['a', 'b', 'a']);
    }
  });
});
