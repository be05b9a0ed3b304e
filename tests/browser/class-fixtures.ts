// A class server on plain HTTP under a name that is not localhost, as on a room's network.
import type { BrowserContext, Page } from '@playwright/test';
import { mkdirSync } from 'node:fs';
import { chromiumOptions } from '../support/browser.ts';
import { freePort, runClassProcess, type ClassProcess } from '../support/class-process.ts';
import { keepWebContainerOff } from '../support/webcontainer.ts';
import { test as base, expect, expectAccessible, siteFolder } from './fixtures.ts';

const HOST = 'classroom.test';

interface Classroom {
  url: string;
  /** The instructor's, as printed on the first start. */
  token: string;
  server: ClassProcess;
  restart: () => Promise<void>;
  /** A browser of someone's own. */
  device: (path: string) => Promise<Page>;
}

export const test = base.extend<{ classroom: Classroom }>({
  launchOptions: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
    ({}, use) => {
      const { args = [], ...options } = chromiumOptions();
      return use({
        ...options,
        args: args.map((arg) => arg.replace('MAP *', `MAP ${HOST} 127.0.0.1, MAP *`)),
      });
    },
    { scope: 'worker' },
  ],
  async classroom({ browser }, use, info) {
    mkdirSync(info.outputDir, { recursive: true });
    const port = await freePort();
    const url = `http://${HOST}:${port}/`;
    const args = [
      '--db',
      info.outputPath('class.db'),
      '--site',
      siteFolder(),
      '--port',
      String(port),
      '--public-url',
      url,
    ];
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    const server = await runClassProcess(args);
    const classroom: Classroom = {
      url,
      server,
      token: server.token!,
      async restart() {
        classroom.server = await runClassProcess(args);
      },
      async device(path) {
        const context = await browser.newContext({
          baseURL: url,
          viewport: { width: 1440, height: 900 },
        });
        contexts.push(context);
        await keepWebContainerOff(context);
        context.on('weberror', (fault) => faults.push(String(fault.error().stack)));
        context.on('request', (request) => {
          const { protocol, hostname, pathname, search } = new URL(request.url());
          if (protocol.startsWith('http') && hostname !== HOST)
            faults.push(`A request to ${hostname}`);
          const token = request.headers().authorization?.split(' ')[1];
          if (token && (pathname + search).includes(token)) faults.push(`A token in ${pathname}`);
        });
        const page = await context.newPage();
        await page.goto(path);
        return page;
      },
    };
    await use(classroom);
    for (const context of contexts) await context.close();
    await classroom.server.stop();
    expect(faults).toEqual([]);
  },
});

/** Axe finds nothing, and a phone needs no sideways scrolling. `TICKWISE_SHOTS` names a folder for pictures. */
export async function expectPresentable(page: Page, name: string): Promise<void> {
  const size = page.viewportSize()!;
  const shots = process.env.TICKWISE_SHOTS;
  await expectAccessible(page);
  for (const width of [375, 1440]) {
    await page.setViewportSize({ width, height: 900 });
    expect(
      await page.evaluate(() => document.documentElement.scrollWidth),
      name,
    ).toBeLessThanOrEqual(width);
    for (const colorScheme of shots ? (['dark', 'light'] as const) : []) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({
        path: `${shots}/${name}-${width}-${colorScheme}.png`,
        fullPage: true,
      });
      if (colorScheme === 'dark' && width === 375) await expectAccessible(page);
    }
  }
  await page.setViewportSize(size);
}

export async function downloaded(page: Page, buttonName: string): Promise<string> {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: buttonName }).click();
  return Buffer.concat(await (await (await download).createReadStream()).toArray()).toString();
}
