import { join } from 'node:path';
import type { Course, Example, ExerciseSource, Problem } from '../course/index.ts';

/** What a scaffold leaves for its author to write. */
export const PLACEHOLDER = 'TODO';

export function* exerciseTextProblems(exercise: ExerciseSource): Generator<Problem> {
  const { folder, title, prompt, explanation, settings } = exercise;
  const texts = {
    'exercise.yaml': [title, ...settings.hints].join('\n'),
    'prompt.md': prompt,
    'explanation.md': explanation,
  };
  for (const [name, text] of Object.entries(texts)) {
    if (text !== '' && !new RegExp(`^${PLACEHOLDER}\\b`, 'm').test(text)) continue;
    const message = text === '' ? 'It is empty.' : `It still has a ${PLACEHOLDER}.`;
    yield { path: join(folder, name), message, remedy: 'Write it.' };
  }
}

export function* examplePlaceProblems({ page, path }: Example, course: Course): Generator<Problem> {
  const pages = [...course.chapters, ...course.reference];
  if (course.hidden.includes(page) || pages.some(({ slug }) => slug === page)) return;
  const remedy = 'Name its folder after the page that shows it.';
  yield { path, message: `There is no chapter or reference page “${page}”.`, remedy };
}
