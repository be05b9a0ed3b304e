import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { useStandIn } from '../support/webcontainer.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const recorded = new URL('../conformance/recorded.json', import.meta.url);
const total = Object.keys(JSON.parse(readFileSync(recorded, 'utf8'))).length;

async function runCheck(page: Page) {
  await page.goto('runtime-check/');
  await page.getByRole('button', { name: 'Run the check' }).click();
  await page.getByRole('button', { name: 'Save the results' }).waitFor({ timeout: 150_000 });
}

test('the built-in runtime matches Node on the whole corpus', async ({ page }) => {
  test.slow();
  await runCheck(page);
  const region = page.getByRole('region', { name: 'The built-in runtime' });
  expect(await region.locator('details').allTextContents()).toEqual([]);
  await expect(region).toContainText(`matches Node 24 on ${total} of ${total} programs.`);
  await expect(page.getByRole('region', { name: 'WebContainer' })).toHaveCount(0);
});

test.describe('with WebContainer', () => {
  test.use({ webcontainer: true });

  for (const [fault, matches] of [
    [undefined, 2],
    ['wrong-order', 0],
  ] as const) {
    test(`it matches on ${matches} of 2 programs given ${fault ?? 'no fault'}`, async ({
      page,
    }) => {
      const standIn = await useStandIn(page, { fault });
      await page.route('**/corpus.json', async (route) => {
        const corpus: { name: string }[] = await (await route.fetch()).json();
        await route.fulfill({
          json: corpus.filter(({ name }) => /^promise-finally/.test(name)).slice(0, 2),
        });
      });
      await runCheck(page);
      const region = page.getByRole('region', { name: 'WebContainer' });
      await expect(region).toContainText(`matches Node 22 on ${matches} of 2 programs.`);
      for (const summary of await region.locator('summary').all()) await summary.click();
      await expect(region.locator('mark')).toHaveCount((2 - matches) * 2);
      await expectAccessible(page);
      await standIn.close();
    });
  }
});
