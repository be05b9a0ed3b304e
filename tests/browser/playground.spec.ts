import { playgroundHash } from '../../src/components/playground/share-link.ts';
import { useStandIn } from '../support/webcontainer.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { button } from './learner.ts';
import {
  codeBox,
  expectNoSidewaysScroll,
  openLink,
  output,
  PHONE,
  printed,
  sentence,
  write,
} from './playground-user.ts';

const SMALL_QUEUES =
  "process.nextTick(() => console.log('tick'));\nqueueMicrotask(() => console.log('micro'));";

test('code runs, TypeScript too, output stays text, and errors give their line', async ({
  page,
}) => {
  await page.goto('playground/');
  await write(page, "const tag: string = '<b>bold</b>';\nconsole.log(tag);");
  await button(page, 'Run').click();
  await expect(output(page)).toHaveText('<b>bold</b>');
  await expect(
    page.getByText('Ran on the built-in runtime, as Node 24. Types were stripped.'),
  ).toBeVisible();
  await expectAccessible(page);

  await write(page, "console.log('a');\nconsole.log(;");
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(output(page)).toContainText('Line 2.');
});

test('one click compares module systems, or Node majors, on a phone', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openLink(page, { code: SMALL_QUEUES });
  const squeezed = await page.locator('.playground-settings select').evaluateAll((selects) =>
    selects.filter((select) => {
      const { clientWidth } = select;
      select.style.cssText = 'width: max-content; max-width: none';
      return select.clientWidth > clientWidth;
    }),
  );
  expect(squeezed, 'menus too narrow for their text').toEqual([]);
  await button(page, 'Compare CommonJS with ESM').click();
  const column = (name: string) => page.getByRole('group', { name, exact: true });
  await expect(column('CommonJS').locator('samp')).toHaveText(['tick', 'micro']);
  await expect(column('ES module').locator('samp')).toHaveText(['micro', 'tick']);
  await expect(page.getByText('The output differs.')).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await write(
    page,
    "require('fs').readFile(__filename, () => console.log('read'));\nsetImmediate(() => console.log('check'));",
  );
  await button(page, 'Compare Node 22, 24 and 26').click();
  await expect(column('Node 26')).toContainText('likeliest of 2 orders');
  await expect(column('Node 24')).not.toContainText('likeliest');
});

test('a link carries code, settings and step, and runs nothing by itself', async ({
  page,
  context,
}) => {
  await page.goto('playground/');
  await write(page, SMALL_QUEUES);
  await page.getByLabel('File type').selectOption('ES module');
  await page.getByLabel('Version').selectOption('Node 26');
  await button(page, 'Timeline').click();
  for (let step = 0; step < 4; step++) await button(page, 'Next').click();
  const shared = await sentence(page).innerText();
  await button(page, 'Share').click();
  const url = await page.getByRole('textbox', { name: 'Link' }).inputValue();

  const other = await context.newPage();
  await other.goto(url);
  await expect(other.getByLabel('Version')).toHaveValue('26');
  await expect(other.locator('.cm-content')).toContainText('process.nextTick');
  await expect(output(other)).toBeEmpty();
  await expect(other.locator('iframe')).toHaveCount(0);
  await button(other, 'Run').click();
  await expect(printed(other)).toHaveText(['micro', 'tick']);
  await expect(sentence(other)).toHaveText(shared);
});

test('a link’s other files and variables are shown, used, and kept through an edit', async ({
  page,
}) => {
  const companions = {
    files: { 'size.cjs': 'exports.size = process.env.SIZE;' },
    env: { SIZE: '2' },
  };
  await openLink(page, { code: '', companions });
  await write(page, "console.log(require('./size.cjs').size);");
  await expect(page.getByText('This code came from a link')).toBeHidden();
  await page.reload();
  await expect(page.getByText('With size.cjs, SIZE=2')).toBeVisible();
  await button(page, 'Run').click();
  await expect(printed(page)).toHaveText(['2']);
});

test('a draft survives a reload, a tab that dies, a link and a damaged link', async ({
  page,
  context,
}) => {
  await page.goto('playground/');
  await write(page, "console.log('first');");
  await page.reload();
  await expect(page.locator('.cm-content')).toHaveText("console.log('first');");

  // The draft is stored as it is typed, so it needs no unload event, which a crash would not give.
  await write(page, "console.log('mine');");
  const next = await context.newPage();
  await next.goto('playground/');
  await expect(next.locator('.cm-content')).toHaveText("console.log('mine');");
  await page.close();

  await openLink(next, { code: "console.log('theirs');" });
  await button(next, 'Back to my draft').click();
  await expect(codeBox(next)).toHaveText("console.log('mine');");
  await next.goto(`playground/${playgroundHash({ code: SMALL_QUEUES }).slice(0, -20)}`);
  await expect(next.getByRole('alert')).toContainText('This link is damaged');
  await expect(codeBox(next)).toHaveText("console.log('mine');");

  await openLink(next, { code: "console.log('theirs');" });
  await write(next, "console.log('edited');");
  await next.getByText('Earlier drafts').click();
  await next.locator('.disclosure select').selectOption({ index: 2 });
  await button(next, 'Restore to the editor').click();
  await expect(codeBox(next)).toHaveText("console.log('mine');");
});

test.describe('with WebContainer', () => {
  test.use({ webcontainer: true });

  test('the runtime can be chosen, and is named', async ({ page }) => {
    const standIn = await useStandIn(page);
    try {
      await openLink(page, { code: SMALL_QUEUES });
      await expect(async () => {
        await button(page, 'Run').click();
        await expect(page.getByText('Ran on WebContainer')).toBeVisible({ timeout: 3000 });
      }).toPass();
      await expect(printed(page)).toHaveText(['tick', 'micro']);
      await page.getByLabel('Runtime').selectOption('Built-in');
      await button(page, 'Run').click();
      await expect(page.getByText('Ran on the built-in runtime')).toBeVisible();
    } finally {
      await standIn.close();
    }
  });
});
