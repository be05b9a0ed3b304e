import { AxeBuilder } from '@axe-core/playwright';
import { serve } from '@hono/node-server';
import { test as base, expect, type Page } from '@playwright/test';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { staticSite } from '../../src/server/static-site.ts';
import { keepWebContainerOff } from '../support/webcontainer.ts';

export { expect };

/** The site is served from here, so that any address that assumes the root fails. */
export const BASE_PATH = '/teams/backend/course';

export function siteFolder(): string {
  return resolve(process.env.TICKWISE_SITE!);
}

/** Serves a fetch handler on a free loopback port. */
export async function listen(fetch: (request: Request) => Response | Promise<Response>) {
  const server = serve({ fetch, port: 0, hostname: '127.0.0.1' }) as Server;
  await once(server, 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** Addresses are relative to the site: `page.goto('playground/')`, with no leading slash. */
export const test = base.extend<{ webcontainer: boolean }, { site: string }>({
  /** A spec that turns this on must also call `useStandIn`. */
  webcontainer: [false, { option: true }],
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
    async ({}, use) => {
      const app = staticSite(siteFolder(), BASE_PATH);
      const server = await listen((request) => {
        // Every test starts with an empty cache, and compressing its downloads would only take time.
        request.headers.delete('Accept-Encoding');
        return app.fetch(request);
      });
      await use(`${server.origin}${BASE_PATH}/`);
      server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
  context: async ({ context, webcontainer }, use) => {
    if (!webcontainer) await keepWebContainerOff(context);
    const outside: string[] = [];
    context.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith('http') && !['127.0.0.1', 'localhost'].includes(hostname)) {
        outside.push(request.url());
      }
    });
    await use(context);
    expect(outside, 'requests to other hosts').toEqual([]);
  },
});

/** Holds the page, or one part of it, to WCAG 2.2 AA as far as axe can tell. */
export async function expectAccessible(page: Page, within?: string): Promise<void> {
  // Whatever happens to be scrolled under the sticky header would count as too small a target.
  const unstuck = await page.addStyleTag({ content: '.site-header { position: static }' });
  // The sandbox's frame is hidden and has no content, and axe cannot enter it.
  const axe = new AxeBuilder({ page })
    .setLegacyMode()
    .options({ iframes: false, resultTypes: ['violations'] });
  const { violations } = await (within ? axe.include(within) : axe)
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'])
    .analyze();
  await unstuck.evaluate((style: Element) => style.remove());
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)}\n${failureSummary}`),
  );
  expect.soft(found, `axe on ${page.url()}`).toEqual([]);
}
