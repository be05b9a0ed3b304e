import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { SITE_HEADERS } from '../../src/server/static-site.ts';

/**
 * Serves a folder as a CDN would. The site's own server compresses and hashes each response, which
 * would be charged to whichever runtime has the largest scripts.
 */
export async function serveCached(root: string): Promise<{ url: string } & Disposable> {
  const headers = {
    ...SITE_HEADERS,
    'Cache-Control': 'max-age=3600, immutable',
    // A peer may pass a program's request for its own server on to a real port of this machine.
    'Content-Security-Policy': "connect-src 'self' blob: data:",
  };
  const app = new Hono().use(async (c, next) => {
    for (const [name, value] of Object.entries(headers)) c.header(name, value);
    await next();
  }, serveStatic({ root }));
  const server = serve({ fetch: app.fetch, port: 0, hostname: '127.0.0.1' });
  await once(server, 'listening');
  const url = `http://localhost:${(server.address() as AddressInfo).port}`;
  return { url, [Symbol.dispose]: () => void server.close() };
}
