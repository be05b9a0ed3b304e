import { expect, test } from 'vitest';
import { attempt } from '../../../tests/support/attempts.ts';
import { parsePuzzleId } from '../../practice/spec.ts';
import { CONCEPTS } from '../../schemas/index.ts';
import { adviceFor } from './advice.ts';
import { examPaper, placementPaper } from './papers.ts';

const outlineOf = (...chapters: any[]) =>
  chapters.map((concepts, index) => ({
    slug: `c${index + 1}`,
    number: index + 1,
    title: '',
    concepts,
    exercises: [],
  }));
const conceptsOn = (paper: string[]) => paper.map((id) => parsePuzzleId(id)?.concept);

test('each sitting of the exam has twenty new puzzles on what is taught, and two different fixes', () => {
  const draw = (sitting: string) =>
    examPaper(sitting, outlineOf(['ticks', 'timers']), ['a', 'b', 'c']);
  const paper = draw('first');
  expect(new Set(paper).size).toBe(22);
  expect(new Set(conceptsOn(paper.slice(0, 20)))).toEqual(new Set(['ticks', 'timers']));
  expect(['a', 'b', 'c']).toEqual(expect.arrayContaining(paper.slice(20)));
  expect(
    draw('second')
      .slice(0, 20)
      .filter((id) => paper.includes(id)),
  ).toEqual([]);
});

test('placement asks ten questions at most, each for one chapter', () => {
  const long = outlineOf(...CONCEPTS.map((concept) => [concept]));
  expect(conceptsOn(placementPaper('s', long))).toEqual(CONCEPTS.slice(1, 11));
  const overlapping = outlineOf(['exit'], ['exit', 'phases']);
  expect(conceptsOn(placementPaper('s', overlapping))).toEqual(['exit', 'phases']);
});

test('placement skips only what was answered rightly, and the introduction to it', () => {
  const outline = outlineOf([], ['ticks'], ['timers'], ['ticks']);
  const answers = [attempt(), attempt({ concepts: ['timers'], passed: false })];
  expect(adviceFor(outline, answers)).toEqual(['skip', 'skip', 'read', 'untested']);
});
