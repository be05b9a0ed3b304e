import type { Command } from 'commander';
import { resolve } from 'node:path';
import {
  courseFolders,
  describeProblem,
  loadCourse,
  readCourse,
  type Course,
} from '../course/index.ts';
import { buildSite } from './build/site.ts';
import { defaultSite } from './built-site.ts';

interface Options {
  out: string;
  only?: string[];
  verbose?: boolean;
}

/** A preview goes ahead when some other part of the course is half written. */
function courseToPreview(): Course {
  const { course, problems } = readCourse(courseFolders());
  for (const problem of problems) process.stderr.write(`warning: ${describeProblem(problem)}\n`);
  return course;
}

export default function build(command: Command): void {
  command
    .option('--out <dir>', 'the folder to write the site to', 'dist')
    .option('--only <pages>', 'build just these, such as chapters/timers,playground', (list) =>
      list.split(',').map((page) => page.trim().replace(/^\/|\/$/g, '')),
    )
    .option('--verbose', "show Astro's own log")
    .action(async ({ out, only, verbose = false }: Options) => {
      const dist = defaultSite();
      const pages = await buildSite(only ? courseToPreview() : loadCourse(courseFolders()), {
        out: resolve(out),
        only,
        verbose,
        onStep: (step) => process.stderr.write(`${step}…\n`),
      });
      if (!only && resolve(out) === dist.out) dist.markFresh();
      process.stderr.write(`Built ${pages} ${pages === 1 ? 'page' : 'pages'} in ${out}\n`);
    });
}
