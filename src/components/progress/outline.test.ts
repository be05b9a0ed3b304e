import { expect, test } from 'vitest';
import { attempt } from '../../../tests/support/attempts.ts';
import { resumePoint, type ChapterOutline } from './outline.ts';

const outline: ChapterOutline[] = [[], ['ticks'], ['timers'], ['metrics']].map(
  (concepts: any, index) => ({
    slug: `c${index + 1}`,
    number: index + 1,
    title: '',
    concepts,
    exercises: [`${index + 1}a`, `${index + 1}b`],
  }),
);
const after = (...ids: string[]) =>
  resumePoint(outline, { attempts: ids.map((exercise) => attempt({ exercise })), drafts: [] })
    ?.path;

test('a learner resumes after their latest work, and then at what they skipped', () => {
  expect(after()).toBe('/chapters/c1/');
  expect(after('3a')).toBe('/chapters/c3/#3b');
  expect(after('3a', '3b')).toBe('/chapters/c4/');
  expect(after('4a', '4b')).toBe('/chapters/c1/');
  expect(after(...outline.flatMap(({ exercises }) => exercises))).toBeUndefined();
});
