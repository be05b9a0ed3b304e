// A bare page with the real page runtimes on `window.runtimes`, for testing and timing them alone.
import { serve } from '@hono/node-server';
import type { Page } from '@playwright/test';
import { build } from 'esbuild';
import { Hono } from 'hono';
import { once } from 'node:events';
import { cpSync, globSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildPageScripts } from '../../scripts/bundle.mjs';
import { ROOT } from '../../scripts/package.mjs';
import type { PageRuntimes } from '../../src/runtimes/index.ts';
import { staticSite } from '../../src/server/static-site.ts';
import type { Subject } from './runtime-contract.ts';

declare global {
  interface Window {
    runtimes: PageRuntimes;
    /** Runs sandbox-reach.js in the sandbox's frame, against this server. */
    reach(): Promise<{ origin: string; reached: string[] }>;
  }
}

const ENTRY = `
  import { createPageRuntimes } from './src/runtimes/browser/runtimes.ts';
  import { openFrame } from './src/runtimes/browser/frame.ts';
  window.reach = () => new Promise(async (resolve, onCrash) => {
    // Apart, since the benchmark weighs this page's script.
    const { default: reach } = await import('./tests/support/sandbox-reach.js', { with: { type: 'text' } });
    const channel = await openFrame(reach, { onMessage: (text) => resolve(JSON.parse(text)), onCrash });
    channel.send(location.origin + '/page.js?from-the-sandbox');
  });
  window.runtimes = createPageRuntimes(new Map(SCRIPTS.map((path) => [path.slice(0, -3), '/' + path])));`;

const html = (head = '') =>
  `<!doctype html>${head}<button>Run</button><script type="module" src="/page.js"></script>`;
const WEBCONTAINER_ON = '<meta name="tickwise-webcontainer" content="test-key">';

/** `/` has WebContainer off, `/on.html` has it on, and `/not-isolated` also lacks the headers. */
export async function serveRuntimePage() {
  const folder = mkdtempSync(join(tmpdir(), 'runtime-page-'));
  await buildPageScripts();
  for (const name of ['worker.js', 'probe.js', 'jobs', 'libraries']) {
    cpSync(join(ROOT, '.build', name), join(folder, name), { recursive: true });
  }
  await build({
    stdin: { contents: ENTRY, resolveDir: ROOT },
    define: { SCRIPTS: JSON.stringify(globSync('**/*.js', { cwd: folder })) },
    entryNames: 'page',
    outdir: folder,
    format: 'esm',
    bundle: true,
    minify: true,
    splitting: true,
  });
  writeFileSync(join(folder, 'index.html'), html());
  writeFileSync(join(folder, 'on.html'), html(WEBCONTAINER_ON));

  const requests: string[] = [];
  const app = new Hono()
    .use(async (c, next) => {
      requests.push(c.req.path + new URL(c.req.url).search);
      await next();
    })
    .get('/not-isolated', (c) => c.html(html(WEBCONTAINER_ON)))
    .route('/', staticSite(folder));
  const server = serve({ fetch: app.fetch, port: 0, hostname: '127.0.0.1' }) as Server;
  await once(server, 'listening');

  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}`,
    folder,
    requests,
    close() {
      server.close();
      server.closeAllConnections();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type RuntimePage = Awaited<ReturnType<typeof serveRuntimePage>>;

export function runtimeIn(page: Page, name: keyof PageRuntimes): Subject {
  return {
    name,
    run: (program, limits) =>
      page.evaluate((call) => window.runtimes[call.name].run(call.program, call.limits), {
        name,
        program,
        limits,
      }),
  };
}
