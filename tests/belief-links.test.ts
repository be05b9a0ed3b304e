import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ROOT } from '../scripts/package.mjs';
import { loadCourse } from '../src/course/index.ts';
import { BELIEF_NOTES } from '../src/explain/belief-notes.ts';
import { diagnose } from '../src/explain/diagnose.ts';
import { BELIEFS } from '../src/trace/index.ts';
import { testEngine } from './support/engine.ts';

const course = loadCourse([ROOT]);

test.each(BELIEFS)('%s links to a section, and to a prediction that it gets wrong', (belief) => {
  const note = BELIEF_NOTES[belief];
  const chapter = course.chapters.find(({ slug }) => slug === note.chapter);
  expect(chapter, `the chapter ${note.chapter}`).toBeDefined();
  const headings = readFileSync(chapter!.path, 'utf8')
    .replaceAll('`', '')
    .match(/(?<=^#{2,3} ).*/gm);
  expect(headings).toContain(note.section);

  const exercise = course.exercises.find(({ id }) => id === note.exercise);
  expect(exercise).toMatchObject({ kind: 'predict', chapter: note.chapter });
  const { program } = exercise!;
  const named = testEngine()
    .orders(program, { belief, maxSchedules: 1 })
    .orders.flatMap(
      ({ stdout }) => diagnose(testEngine(), { program, prediction: stdout }).beliefs,
    );
  expect(named).toContain(belief);
});
