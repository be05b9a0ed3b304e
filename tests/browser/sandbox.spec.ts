import { expect, type Page, test } from '@playwright/test';
import { stdoutOf } from '../../src/trace/index.ts';
import { CONTRACT, script, SPINNING } from '../support/runtime-contract.ts';
import { runtimeIn, type RuntimePage, serveRuntimePage } from '../support/runtime-page.ts';

test.describe.configure({ mode: 'default' });

let site: RuntimePage;
let page: Page;
const run = (source: string, timeoutMs?: number) =>
  runtimeIn(page, 'builtin').run(script(source), { timeoutMs });

test.beforeAll(async ({ browser }) => {
  site = await serveRuntimePage();
  page = await browser.newPage();
  await page.goto(site.url);
});

test.afterAll(async () => {
  await page.close();
  site.close();
});

test('nothing is fetched or started until the runtime is used', async ({ page: fresh }) => {
  const before = site.requests.length;
  await fresh.goto(site.url, { waitUntil: 'networkidle' });
  expect(site.requests.slice(before).join()).not.toMatch(/worker|libraries/);
  expect(fresh.frames()).toHaveLength(1);
});

for (const [name, check] of Object.entries(CONTRACT)) {
  test(`the built-in runtime ${name}`, () => check(runtimeIn(page, 'builtin')));
}

test("a program sees none of the browser's globals", async () => {
  const trace = await run(`
    const names = ['document', 'window', 'self', 'indexedDB', 'caches', 'postMessage',
      'importScripts', 'XMLHttpRequest', 'location'];
    const realms = [globalThis, Function('return this')(), (() => {}).constructor('return this')()];
    console.log(realms.flatMap((realm) => names.filter((name) => realm?.[name])).length);`);
  expect(stdoutOf(trace)).toEqual(['0']);
});

test('the sandbox itself reaches no network, storage or DOM', async ({ page }) => {
  await page.goto(site.url);
  await runtimeIn(page, 'builtin').run(script(`fetch('${site.url}/from-a-program')`));
  expect(await page.evaluate(() => window.reach())).toEqual({ origin: 'null', reached: [] });
  expect(site.requests.join()).not.toContain('from-');
});

const RUNAWAYS = {
  'tick starvation': [
    'starvation',
    `setTimeout(() => {}); (function f() { process.nextTick(f); })();`,
  ],
  'microtask starvation': [
    'starvation',
    `setTimeout(() => {}); (function f() { queueMicrotask(f); })();`,
  ],
  'printing in a loop': ['output', `for (;;) console.log('again');`],
  backtracking: ['regexp', `/^(a+)+$/.test('a'.repeat(60) + '!');`],
  'runaway memory': ['memory', `const kept = []; for (;;) kept.push(new Array(1e5).fill(0));`],
};

for (const [name, [kind, source]] of Object.entries(RUNAWAYS)) {
  test(`${name} ends with its cause and the output so far`, async () => {
    const trace = await run(`console.log('before');\n${source}`);
    expect([trace.stop?.kind, stdoutOf(trace)[0]]).toEqual([kind, 'before']);
    expect(stdoutOf(await run(`console.log('next')`))).toEqual(['next']);
  });
}

test('a syntax error gives its line', async () => {
  expect((await run('\n\nlet = = 1;')).stop).toMatchObject({ kind: 'syntax', site: { line: 3 } });
});

test('the page answers a click during a runaway, and can end it', async () => {
  await run('');
  const ending = page.evaluate(async (program) => {
    const stop = new AbortController();
    document.querySelector('button')!.onclick = () => stop.abort();
    const run = window.runtimes.builtin.run(program, { signal: stop.signal });
    return run.catch((error) => error.name);
  }, SPINNING);
  const [spinning] = page.workers();
  await page.getByRole('button').click();
  expect(await ending).toBe('AbortError');
  await expect.poll(() => page.workers().includes(spinning!), { timeout: 15_000 }).toBe(false);
  expect(stdoutOf(await run(`console.log('next')`))).toEqual(['next']);
  await expect(page.locator('iframe')).toHaveCount(1);
});

test('a library that could not be downloaded is an error, and is tried again', async ({ page }) => {
  const program = script(`console.log(require('node:zlib').gzipSync('').length > 0)`);
  await page.goto(site.url);
  await page.route('**/libraries/*', (route) => route.abort());
  await expect(runtimeIn(page, 'builtin').run(program)).rejects.toThrow('could not be downloaded');
  await page.unrouteAll();
  expect(stdoutOf(await runtimeIn(page, 'builtin').run(program))).toEqual(['true']);
});
