import { course } from 'virtual:tickwise/course';
import type { Example } from '../../course/course.ts';

/** `name` is an example of the page being built, or `page/name` for another page's. */
export function findExample(name: string, page: string | undefined): Example {
  const id = name.includes('/') ? name : `${page ?? ''}/${name}`;
  const example = course.examples.find((candidate) => candidate.id === id);
  if (example) return example;
  const own = course.examples.filter((candidate) => candidate.page === page);
  throw new Error(
    `The page "${page ?? ''}" shows the example "${name}", but there is no content/examples/${id}.cjs or .mjs. ` +
      `Its examples are: ${own.map((candidate) => candidate.name).join(', ') || 'none'}.`,
  );
}
