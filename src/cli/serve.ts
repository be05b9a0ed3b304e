import { createAdaptorServer } from '@hono/node-server';
import type { Command } from 'commander';
import { resolve } from 'node:path';
import { listen } from '../server/listen.ts';
import { serverUrls } from '../server/server-urls.ts';
import { staticSite } from '../server/static-site.ts';
import { firstPage } from './build/out-folder.ts';
import { builtSite } from './built-site.ts';
import { portOption } from './options.ts';

interface Options {
  port: number;
  host: string;
}

export default function serve(command: Command): void {
  command
    .argument('[dir]', 'a built site; without it, dist/ is served, and built first if out of date')
    .addOption(portOption())
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .action(async (dir: string | undefined, { port, host }: Options) => {
      const page = dir === undefined ? '' : firstPage(dir);
      if (dir !== undefined && page === undefined) {
        throw new Error(`${dir} holds no built site. Make one with: tickwise build --out ${dir}`);
      }
      const app = staticSite(dir === undefined ? await builtSite() : resolve(dir));
      const server = createAdaptorServer({ fetch: app.fetch });
      const { instructorUrl: url } = serverUrls(host, await listen(server, host, port));
      console.log(`The course is at ${url}${page ?? ''}`);
    });
}
