import type { AstroIntegration } from 'astro';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/package.mjs';
import type { Course } from '../../course/index.ts';
import { listFiles } from './out-folder.ts';

const PAGES = join(ROOT, 'src', 'pages');

/** Whether `--only` takes in a page, such as `chapters/timers`. */
function selects(only: string[] | undefined, page: string): boolean {
  return only?.some((wanted) => `${page}/`.startsWith(`${wanted}/`)) ?? true;
}

/** The MDX and the exercises that the chosen pages need, so that a fault in another stops nothing. */
export function selectedContent(
  course: Course,
  only: string[] | undefined,
): Pick<Course, 'exercises'> & { documents: { path: string }[] } {
  const documents = [
    ...course.chapters.filter(({ slug }) => selects(only, `chapters/${slug}`)),
    ...course.reference.filter(({ slug }) => selects(only, `reference/${slug}`)),
  ];
  const text = documents.map(({ path }) => readFileSync(path, 'utf8')).join('');
  const needsAll = only?.some((page) => /^(exam|placement|class)\b/.test(page)) ?? true;
  const exercises = course.exercises.filter(
    ({ id, chapter }) => needsAll || selects(only, `chapters/${chapter}`) || text.includes(id),
  );
  return { documents, exercises };
}

/** Adds the chosen pages, and the data files that any page may fetch, to a site that has none. */
export function selectedRoutes(only: string[]): AstroIntegration {
  const routes = listFiles(PAGES)
    .filter((file) => /\.(astro|ts)$/.test(file) && !/(^|\/)_/.test(file))
    .map((file) => ({ file, page: file.replace(/\.\w+$/, '') }));
  const takes = (wanted: string, page: string): boolean =>
    selects([wanted], page.replace('[slug]', wanted.split('/')[1] ?? ''));
  const unknown = only.find((wanted) => !routes.some(({ page }) => takes(wanted, page)));
  if (unknown !== undefined) {
    const known = routes.filter(({ file }) => file.endsWith('.astro')).map(({ page }) => page);
    throw new Error(`--only names "${unknown}", which is no page. There are: ${known.join(', ')}.`);
  }
  return {
    name: 'tickwise:only',
    hooks: {
      'astro:config:setup': ({ injectRoute }) => {
        for (const { file, page } of routes) {
          if (file.endsWith('.astro') && !only.some((wanted) => takes(wanted, page))) continue;
          const pattern = `/${page.replace(/\/?index$/, '')}`;
          injectRoute({ pattern, entrypoint: join(PAGES, file) });
        }
      },
    },
  };
}
