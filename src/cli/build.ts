import type { Command } from 'commander';
import { resolve } from 'node:path';
import { courseFolders, loadCourse } from '../course/index.ts';
import { buildSite } from './build/site.ts';

interface Options {
  out: string;
  only?: string[];
  verbose?: boolean;
}

export default function build(command: Command): void {
  command
    .option('--out <dir>', 'the folder to write the site to', 'dist')
    .option('--only <pages>', 'build just these, such as chapters/timers,playground', (list) =>
      list.split(',').map((page) => page.trim().replace(/^\/|\/$/g, '')),
    )
    .option('--verbose', "show Astro's own log")
    .action(async ({ out, only, verbose = false }: Options) => {
      const pages = await buildSite(loadCourse(courseFolders()), {
        out: resolve(out),
        only,
        verbose,
        onStep: (step) => process.stderr.write(`${step}…\n`),
      });
      process.stderr.write(`Built ${pages} ${pages === 1 ? 'page' : 'pages'} in ${out}\n`);
    });
}
