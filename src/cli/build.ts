import type { Command } from 'commander';
import { resolve } from 'node:path';
import { unfinishedParts } from '../authoring/unfinished.ts';
import { CourseError, courseFolders, describeProblem, readCourse } from '../course/index.ts';
import type { Course } from '../course/index.ts';
import { shortPath } from '../course/problem.ts';
import { counted } from '../explain/counted.ts';
import { buildSite } from './build/site.ts';
import { defaultSite } from './built-site.ts';

interface Options {
  out?: string;
  only?: string[];
  verbose?: boolean;
}

/** A preview goes ahead when part of the course is half written. */
function courseToBuild(isPreview: boolean): Course {
  const { course, problems } = readCourse(courseFolders());
  problems.push(...unfinishedParts(course));
  if (problems.length > 0 && !isPreview) throw new CourseError(problems);
  for (const problem of problems) process.stderr.write(`warning: ${describeProblem(problem)}\n`);
  return course;
}

export default function build(command: Command): void {
  command
    .option(
      '--out <dir>',
      "the folder to write the site to (default: dist/ in the course's folder, or dist-preview/ with --only)",
    )
    .option('--only <pages>', 'build just these, such as chapters/timers,playground', (list) =>
      list.split(',').map((page) => page.trim().replace(/^\/|\/$/g, '')),
    )
    .option('--verbose', "show Astro's own log")
    .action(async ({ out, only, verbose = false }: Options) => {
      const dist = defaultSite();
      const course = courseToBuild(only !== undefined);
      // A class may be running on dist/.
      const folder = resolve(out ?? (only ? `${dist.out}-preview` : dist.out));
      const shown = shortPath(folder);
      // Working files that were left in a folder such as exercises/ would be read as part of the course.
      process.chdir(dist.root);
      const pages = await buildSite(course, {
        out: folder,
        only,
        verbose,
        onStep: (step) => process.stderr.write(`${step}…\n`),
      });
      if (!only && folder === dist.out) dist.markFresh();
      process.stderr.write(`Built ${counted(pages, 'page')} in ${shown}\n`);
    });
}
