// What someone does in the playground, for specs to share.
import type { Page } from '@playwright/test';
import { playgroundHash } from '../../src/components/playground/share-link.ts';
import { expect } from './fixtures.ts';
import { button } from './learner.ts';

export const PHONE = { width: 375, height: 740 };

export const codeBox = (page: Page) => page.getByRole('textbox', { name: 'Code' });
export const output = (page: Page) => page.getByRole('region', { name: 'Output' });
export const printed = (page: Page) => output(page).locator('samp');
export const timeline = (page: Page) => page.getByRole('region', { name: 'Timeline' });
export const sentence = (page: Page) => timeline(page).getByRole('status');

export async function openLink(page: Page, link: Parameters<typeof playgroundHash>[0]) {
  await page.goto(`playground/${playgroundHash(link)}`);
  await expect(page.getByText('This code came from a link')).toBeVisible();
}

/** Waits for CodeMirror, so that the text does not land in the textarea as it is being replaced. */
export async function write(page: Page, code: string) {
  await expect(button(page, 'Run')).toBeEnabled();
  await page.locator('.cm-content').fill(code);
  // CodeMirror may take a frame to read the change, and a reload must not overtake it.
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = () =>
    document.documentElement.scrollWidth - document.documentElement.clientWidth;
  expect(await page.evaluate(overflow)).toBe(0);
}
