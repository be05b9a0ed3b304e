import { join } from 'node:path';
import { mdxToJs } from 'satteri';
import { readText } from '../course/files.ts';
import type { Course, Example, ExerciseSource, Problem } from '../course/index.ts';
import { MDX_COMPONENTS } from '../schemas/index.ts';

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

function* syntaxProblems(path: string, text: string): Generator<Problem> {
  try {
    // The compiled page checks for each component that it expects to be given.
    const expected = /_missingMdxReference\("(\w+)"/g;
    for (const [, name = ''] of mdxToJs(text).code.matchAll(expected)) {
      if (MDX_COMPONENTS.some((known) => known === name)) continue;
      const remedy = `Use one of ${MDX_COMPONENTS.join(', ')}.`;
      yield { path, message: `There is no component <${name}>.`, remedy };
    }
  } catch (error) {
    const message = `It is not valid MDX: ${(error as Error).message}`;
    yield { path, message, remedy: 'Close every tag. In prose, write < and { as \\< and \\{.' };
  }
}

/** A page must compile, and the examples and puzzles that it embeds must exist. */
export function* pageProblems(slug: string, course: Course): Generator<Problem> {
  const page = [...course.chapters, ...course.reference].find((other) => other.slug === slug);
  if (!page) return;
  const { path } = page;
  const text = readText(path);
  yield* syntaxProblems(path, text);
  const prose = text.replace(/```[^]*?```|`[^`\n]*`/g, '');
  const embeds = /<(Example|Timeline|Puzzle)\b[^>]*?\b(?:name|id)=["']([^"']*)["']/g;
  for (const [, component = '', name = ''] of prose.matchAll(embeds)) {
    const id = component === 'Puzzle' || name.includes('/') ? name : `${slug}/${name}`;
    const items = [...course.examples, ...course.exercises];
    if (course.hidden.includes(id) || items.some((item) => item.id === id)) continue;
    const place = component === 'Puzzle' ? `exercises/${id}/` : `content/examples/${id}.cjs`;
    const message = `<${component}> names “${name}”, which is missing or unreadable.`;
    yield { path, message, remedy: `Correct the name, or add ${place}.` };
  }
}
