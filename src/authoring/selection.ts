import { basename, dirname, join, resolve } from 'node:path';
import type { Course, Example, ExerciseSource, Page, Problem } from '../course/index.ts';
import { hiddenError } from '../course/settings.ts';

export type Item = Example | ExerciseSource;

export interface Selection {
  items: Item[];
  pages: Page[];
  /** The problems of loading that concern what was chosen. */
  problems: Problem[];
}

/** A shell completes paths, so `exercises/count-primes/` is taken for its id. */
function idFor(name: string): string {
  const path = resolve(name);
  const stem = basename(path).replace(/\.(mdx|[cm]js)$/, '');
  if (/[\\/]examples$/.test(dirname(dirname(path)))) return `${basename(dirname(path))}/${stem}`;
  return /^(exercises|chapters|reference)$/.test(basename(dirname(path))) ? stem : name;
}

/**
 * `names` are exercise ids, example ids and page slugs. With none, the choice is everything in the
 * last of the course's folders: a team checks its own material, and not ours again.
 */
export function select(course: Course, problems: Problem[], names: string[]): Selection {
  const items: Item[] = [...course.examples, ...course.exercises];
  const pages = [...course.chapters, ...course.reference];
  if (names.length === 0) {
    const own = course.folders.at(-1) ?? '';
    const isOwn = ({ path }: { path: string }): boolean =>
      ['content', 'exercises'].some((place) => path.startsWith(resolve(own, place)));
    return {
      items: items.filter(isOwn),
      pages: pages.filter(isOwn),
      problems,
    };
  }

  const wanted = new Set(names.map(idFor));
  const namesOf = (item: Item): string[] => [item.id, 'page' in item ? item.page : item.chapter];
  const problemNames = ({ id = '' }: Problem): string[] => [id, id.replace(/\/.*/, '')];
  const known = new Set([
    ...items.flatMap(namesOf),
    ...pages.map(({ slug }) => slug),
    ...problems.flatMap(problemNames),
  ]);
  const unknown = [...wanted].find((name) => !known.has(name));
  if (unknown !== undefined) {
    if (course.hidden.includes(unknown)) throw hiddenError(unknown);
    throw new Error(
      `There is no exercise, example or page “${unknown}”. An example is named <page>/<name>.`,
    );
  }
  const isWanted = (name: string): boolean => wanted.has(name);
  const chosen = items.filter((item) => namesOf(item).some(isWanted));
  // An exercise that cannot be read has no known chapter, so it may belong to any that was named.
  const byPage = course.chapters.some(({ slug }) => isWanted(slug));
  const isUnreadExercise = ({ id, path }: Problem): boolean =>
    path.includes(join('exercises', id ?? '')) && !items.some((item) => item.id === id);
  const concerns = (problem: Problem): boolean =>
    !problem.id ||
    (byPage && isUnreadExercise(problem)) ||
    problemNames(problem).some(isWanted) ||
    chosen.some(({ id }) => id === problem.id);
  return {
    items: chosen,
    pages: pages.filter(({ slug }) => isWanted(slug)),
    problems: problems.filter(concerns),
  };
}
