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

function pageRoutes(): { file: string; page: string }[] {
  return listFiles(PAGES)
    .filter((file) => /\.(astro|ts)$/.test(file) && !/(^|\/)_/.test(file))
    .map((file) => ({ file, page: file.replace(/\.\w+$/, '') }));
}

/** Refuses a name that takes in no page, which would otherwise build an empty site. */
export function checkSelection(course: Course, only: string[]): void {
  const pages = [
    ...course.chapters.map(({ slug }) => `chapters/${slug}`),
    ...course.reference.map(({ slug }) => `reference/${slug}`),
    ...pageRoutes()
      .filter(({ file }) => file.endsWith('.astro') && !file.includes('['))
      .map(({ page }) => page.replace(/\/index$/, '')),
  ];
  const unknown = only.find((wanted) => !pages.some((page) => selects([wanted], page)));
  if (unknown === undefined) return;
  const meant = pages.find((page) => page.endsWith(`/${unknown}`));
  const remedy = meant ? `Did you mean ${meant}?` : `There are: ${pages.join(', ')}.`;
  throw new Error(`--only names "${unknown}", which is no page. ${remedy}`);
}

/** Adds the chosen pages, and the data files that any page may fetch, to a site that has none. */
export function selectedRoutes(only: string[]): AstroIntegration {
  const takes = (wanted: string, page: string): boolean =>
    selects([wanted], page.replace('[slug]', wanted.split('/')[1] ?? ''));
  return {
    name: 'tickwise:only',
    hooks: {
      'astro:config:setup': ({ injectRoute }) => {
        for (const { file, page } of pageRoutes()) {
          if (file.endsWith('.astro') && !only.some((wanted) => takes(wanted, page))) continue;
          const pattern = `/${page.replace(/\/?index$/, '')}`;
          injectRoute({ pattern, entrypoint: join(PAGES, file) });
        }
      },
    },
  };
}
