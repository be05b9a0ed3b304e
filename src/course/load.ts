import { join } from 'node:path';
import { chapterSchema, referenceSchema } from '../schemas/chapter.ts';
import { EXAM } from '../schemas/index.ts';
import type { Course, ExerciseSource, Page } from './course.ts';
import { readExamples } from './examples.ts';
import { readExercises } from './exercises.ts';
import { readPages } from './pages.ts';
import { collect, CourseError, shortPath, type Problem } from './problem.ts';
import { mergeSettings, noSettings, readSettings, type FolderSettings } from './settings.ts';

const LAST = Number.MAX_SAFE_INTEGER;

function byOrder(a: { order?: number }, b: { order?: number }): number {
  return (a.order ?? LAST) - (b.order ?? LAST);
}

function byKindAndOrder(a: ExerciseSource, b: ExerciseSource): number {
  return Number(a.kind === 'fix') - Number(b.kind === 'fix') || byOrder(a.settings, b.settings);
}

type Named = Page | { id: string; path: string };

/** Progress and links refer to things by name, so nothing may take the place of another. */
function withoutRepeats<T extends Named>(items: T[], problems: Problem[]): T[] {
  const first = new Map<string, T>();
  for (const item of items) {
    const id = 'id' in item ? item.id : item.slug;
    const earlier = first.get(id);
    if (earlier) {
      const message = `The name “${id}” is taken by ${shortPath(earlier.path)}.`;
      const remedy = 'Rename it. If it replaces one of ours, list ours under `hide`.';
      problems.push({ id, path: item.path, message, remedy });
    } else first.set(id, item);
  }
  return [...first.values()];
}

function unknownNames(files: FolderSettings[], key: 'hide' | 'order', known: string[]): Problem[] {
  const things = key === 'hide' ? 'chapter, reference page or exercise' : 'chapter';
  return files.flatMap(({ path, [key]: names = [] }) =>
    names
      .filter((name) => !known.includes(name))
      .map((name) => ({
        path,
        message: `${key}: there is no ${things} “${name}”.`,
        remedy: 'Correct it. “tickwise list” shows the exercises and their chapters.',
      })),
  );
}

function homeless(exercises: ExerciseSource[], slugs: string[]): Problem[] {
  return exercises
    .filter(({ chapter }) => !slugs.includes(chapter))
    .map(({ id, folder, chapter }) => ({
      id,
      path: join(folder, 'exercise.yaml'),
      message: `chapter: there is no chapter “${chapter}”, so no page would show this exercise.`,
      remedy: `Correct it, or write content/chapters/${chapter}.mdx.`,
    }));
}

function namedLikeExam(chapters: Page[]): Problem[] {
  const message = `“${EXAM}” stands for the final exam in assignments and grades.`;
  return chapters
    .filter(({ slug }) => slug === EXAM)
    .map(({ slug, path }) => ({ id: slug, path, message, remedy: 'Rename the chapter’s file.' }));
}

/** The part of the course that is sound, and every problem with the rest. */
export function readCourse(folders: string[]): { course: Course; problems: Problem[] } {
  const problems: Problem[] = [];
  // A folder whose settings cannot be read stays in the list, or it would inherit another's consent.
  const files = folders.map(
    (folder) => collect(problems, () => readSettings(folder)) ?? noSettings(folder),
  );
  const gather = <T extends Named>(
    place: string,
    read: (folder: string, problems: Problem[]) => T[],
  ): T[] =>
    withoutRepeats(
      folders.flatMap((folder) => read(join(folder, place), problems)),
      problems,
    );
  const chapters = gather('content/chapters', (...args) => readPages(chapterSchema, ...args));
  const reference = gather('content/reference', (...args) => readPages(referenceSchema, ...args));
  const examples = gather('content/examples', readExamples);
  const exercises = gather('exercises', readExercises).sort(byKindAndOrder);

  // What could not be read is not also reported as missing.
  const broken = problems.flatMap(({ id }) => id ?? []);
  const slugs = [...chapters.map(({ slug }) => slug), ...broken];
  const names = [...slugs, ...reference.map(({ slug }) => slug), ...exercises.map(({ id }) => id)];
  problems.push(
    ...homeless(exercises, slugs),
    ...namedLikeExam(chapters),
    ...unknownNames(files, 'order', slugs),
    ...unknownNames(files, 'hide', names),
  );

  const order = files.findLast((file) => file.order)?.order ?? [];
  const rank = (slug: string): number => (order.includes(slug) ? order.indexOf(slug) : LAST);
  chapters.sort((a, b) => rank(a.slug) - rank(b.slug) || byOrder(a, b));
  const place = (slug: string): number => {
    const index = chapters.findIndex((chapter) => chapter.slug === slug);
    return index === -1 ? LAST : index;
  };
  const races = chapters.findIndex(({ concepts }) => concepts.includes('races'));

  const hidden = new Set(files.flatMap(({ hide }) => hide));
  const shown = exercises
    .filter(({ id, chapter }) => !hidden.has(id) && !hidden.has(chapter))
    .sort((a, b) => place(a.chapter) - place(b.chapter))
    .map((exercise) =>
      exercise.kind === 'predict'
        ? { ...exercise, asksGuaranteed: races !== -1 && place(exercise.chapter) >= races }
        : exercise,
    );
  const course: Course = {
    folders,
    settings: mergeSettings(files),
    hidden: [
      ...hidden,
      ...exercises.filter(({ chapter }) => hidden.has(chapter)).map(({ id }) => id),
    ],
    chapters: chapters
      .filter(({ slug }) => !hidden.has(slug))
      .map((chapter, index) => ({
        ...chapter,
        number: index + 1,
        exercises: shown
          .filter((exercise) => exercise.chapter === chapter.slug)
          .map(({ id }) => id),
      })),
    reference: reference.filter(({ slug }) => !hidden.has(slug)).sort(byOrder),
    examples,
    exercises: shown,
  };
  return { course, problems };
}

/** Throws a `CourseError` when anything is wrong. */
export function loadCourse(folders: string[]): Course {
  const { course, problems } = readCourse(folders);
  if (problems.length > 0) throw new CourseError(problems);
  return course;
}
