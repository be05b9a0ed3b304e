import { serve as listen } from '@hono/node-server';
import type { Command } from 'commander';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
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
      const server = listen({ fetch: app.fetch, port, hostname: host });
      await once(server, 'listening').catch((error: unknown) => {
        const { code, message } = error as NodeJS.ErrnoException;
        const cause = code === 'EADDRINUSE' ? 'it is in use' : message;
        throw new Error(
          `Cannot listen on port ${port}: ${cause}. Choose another with --port or PORT.`,
        );
      });
      const { instructorUrl: url } = serverUrls(host, (server.address() as AddressInfo).port);
      console.log(`The course is at ${url}${page ?? ''}`);
    });
}
