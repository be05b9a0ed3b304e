import type { Course, Problem } from '../course/index.ts';
import { recordingProblems } from './record.ts';
import { pageProblems } from './verify-page.ts';
import { exerciseTextProblems } from './verify-text.ts';

/** What would be wrong on a published page, as far as that shows without running a program. */
export function unfinishedParts(course: Course): Problem[] {
  const shownExamples = course.examples.filter(({ page }) => !course.hidden.includes(page));
  const predictions = course.exercises.filter((exercise) => exercise.kind === 'predict');
  return [
    ...[...course.chapters, ...course.reference].flatMap((page) => [...pageProblems(page, course)]),
    ...[...shownExamples, ...predictions].flatMap(recordingProblems),
    ...course.exercises.flatMap((exercise) => [...exerciseTextProblems(exercise)]),
  ];
}
