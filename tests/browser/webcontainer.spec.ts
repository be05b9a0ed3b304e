import { test as base, expect, type Page } from '@playwright/test';
import { stdoutOf } from '../../src/trace/index.ts';
import { CONTRACT, recordedCase, script } from '../support/runtime-contract.ts';
import { runtimeIn, type RuntimePage, serveRuntimePage } from '../support/runtime-page.ts';
import { type StandIn, type StandInOptions, useStandIn } from '../support/webcontainer.ts';

const { program, stdout } = recordedCase('queues-ticks-drain-before-promises.cjs');
let site: RuntimePage;

const test = base.extend<{ open: (options?: StandInOptions, path?: string) => Promise<StandIn> }>({
  async open({ page }, use) {
    let standIn: StandIn | undefined;
    await use(async (options, path = '/on.html') => {
      standIn = await useStandIn(page, options);
      await page.goto(site.url + path);
      await page.evaluate(() => window.runtimes.webcontainer.start());
      return standIn;
    });
    await page.close();
    await standIn?.close();
  },
});

test.describe.configure({ mode: 'default' });
test.beforeAll(async () => void (site = await serveRuntimePage()));
test.afterAll(() => site.close());

const status = (page: Page) => page.evaluate(() => window.runtimes.webcontainer.status);
const reaches = (page: Page, state: string) =>
  expect.poll(() => status(page), { timeout: 15_000, intervals: [50] }).toMatchObject({ state });
const live = (page: Page) => runtimeIn(page, 'webcontainer');

async function expectBuiltinAlone(page: Page) {
  const { message } = await status(page);
  await expect(live(page).run(program)).rejects.toThrow(message);
  expect(stdoutOf(await runtimeIn(page, 'builtin').run(program))).toEqual(stdout);
}

test('it boots with the key, and keeps the contract', async ({ page, open }) => {
  test.slow();
  const standIn = await open();
  await reaches(page, 'ready');
  expect((await status(page)).message).toMatch(/Node 22\./);
  expect(standIn.boots.map((url) => url.searchParams.get('client_id'))).toEqual(['test-key']);
  for (const [name, check] of Object.entries(CONTRACT)) {
    await test.step(name, () => check(live(page)));
  }
});

test('a site built without it never loads it', async ({ page, open }) => {
  const standIn = await open({}, '/');
  await page.evaluate(() => window.runtimes.webcontainer.setEnabled(true));
  await reaches(page, 'off');
  await expectBuiltinAlone(page);
  expect(standIn.boots).toEqual([]);
});

test("the learner's switch lasts, and holds in other tabs", async ({ page, open, context }) => {
  const standIn = await open();
  await reaches(page, 'ready');
  const other = await context.newPage();
  await other.goto(`${site.url}/`);
  await other.evaluate(() => window.runtimes.webcontainer.setEnabled(false));
  await reaches(page, 'declined');
  await expectBuiltinAlone(page);
  await page.reload();
  await page.evaluate(() => window.runtimes.webcontainer.start());
  await reaches(page, 'declined');
  expect([standIn.boots.length, standIn.runs]).toEqual([1, []]);
});

test.describe('on a phone', () => {
  test.use({ isMobile: true, hasTouch: true });

  test('it boots only when asked', async ({ page, open }) => {
    await open();
    await reaches(page, 'declined');
    await page.evaluate(() => window.runtimes.webcontainer.setEnabled(true));
    await reaches(page, 'ready');
  });
});

test('a page that is not isolated does not try to boot', async ({ page, open }) => {
  const standIn = await open({}, '/not-isolated');
  await reaches(page, 'unavailable');
  await expectBuiltinAlone(page);
  expect(standIn.boots).toEqual([]);
});

test('a boot that does not answer holds nothing up, and is taken if late', async ({
  page,
  open,
}) => {
  await page.clock.install();
  const standIn = await open({ boot: 'late' });
  await reaches(page, 'booting');
  await expectBuiltinAlone(page);
  await page.clock.fastForward(60_000);
  await reaches(page, 'unavailable');
  await page.evaluate(() => window.runtimes.webcontainer.start());
  await expectBuiltinAlone(page);

  standIn.finishBoot();
  await reaches(page, 'ready');
  expect(stdoutOf(await live(page).run(program))).toEqual(stdout);
  expect(standIn.boots).toHaveLength(1);
});

for (const fault of ['split-output', 'output-after-exit', 'no-require'] as const) {
  test(`the trace is whole despite ${fault}`, async ({ page, open }) => {
    await open({ fault });
    await reaches(page, 'ready');
    const trace = await live(page).run(program);
    expect([stdoutOf(trace), trace.exitCode]).toEqual([stdout, 0]);
    expect(trace.longestBlockMs === null).toBe(fault === 'no-require');
  });
}

test('a process that cannot be killed ends the container, and not the page', async ({
  page,
  open,
}) => {
  await page.clock.install();
  const standIn = await open({ fault: 'unkillable' });
  await reaches(page, 'ready');
  const trace = await live(page).run(script(`console.log('before'); for (;;);`), {
    timeoutMs: 1500,
  });
  expect([trace.stop?.kind, stdoutOf(trace)]).toEqual(['timeout', ['before']]);
  const refused = expect(live(page).run(program)).rejects.toThrow('stopped answering');
  await page.clock.fastForward(60_000);
  await refused;
  await reaches(page, 'unavailable');
  await expect.poll(() => standIn.teardowns).toBe(1);
  await expectBuiltinAlone(page);
});

test('a process that is slow to end leaves the container in use', async ({ page, open }) => {
  await page.clock.install();
  await open({ fault: 'unkillable' });
  await reaches(page, 'ready');
  await live(page).run(script('setTimeout(() => {}, 500)'), { timeoutMs: 1 });
  await page.clock.fastForward(5000);
  expect(stdoutOf(await live(page).run(program))).toEqual(stdout);
});

test('a wrong order is passed on as printed, and is found to be impossible', async ({
  page,
  open,
}) => {
  await open({ fault: 'wrong-order' });
  await reaches(page, 'ready');
  const printed = stdoutOf(await live(page).run(program));
  expect(printed).toEqual([stdout[1], stdout[0], ...stdout.slice(2)]);
  const followed = await page.evaluate(
    (call) => window.runtimes.builtin.follow(call.program, call.printed),
    { program, printed },
  );
  expect(followed).toEqual({ complete: true });
});
