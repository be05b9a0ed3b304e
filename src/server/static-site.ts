import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

/** WebContainer needs the first two, and may not boot under a stricter referrer policy. */
export const SITE_HEADERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'Referrer-Policy': 'strict-origin-when-cross-origin',
  'X-Content-Type-Options': 'nosniff',
};

/**
 * Serves a built site. It answers every GET, so add it after other routes.
 * @param base the path that the site is under, such as `/training/node`
 */
export function staticSite(folder: string, base = ''): Hono {
  const prefix = base.replace(/\/$/, '');
  const notFoundPage = join(folder, '404.html');
  const app = new Hono();
  app.get(
    `${prefix}/*`,
    async (c, next) => {
      await next();
      for (const [name, value] of Object.entries(SITE_HEADERS)) c.header(name, value);
      const hashed = c.res.status < 400 && c.req.path.startsWith(`${prefix}/_astro/`);
      c.header('Cache-Control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
    // Every link in the site is relative, so a page's address must end in a slash.
    async (c, next) => {
      const { pathname, search } = new URL(c.req.url);
      const page = join(folder, pathname.slice(prefix.length), 'index.html');
      if (pathname.endsWith('/') || !existsSync(page)) return next();
      return c.redirect(`.${pathname.slice(pathname.lastIndexOf('/'))}/${search}`, 308);
    },
    compress(),
    etag(),
    serveStatic({ root: folder, rewriteRequestPath: (path) => path.slice(prefix.length) }),
    async (c) =>
      existsSync(notFoundPage)
        ? c.html(await readFile(notFoundPage, 'utf8'), 404)
        : c.text('There is no such page.', 404),
  );
  return app;
}
