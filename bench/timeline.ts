// The timeline, the diagnosis and practice as a learner meets them, in Chromium.
import { serve } from '@hono/node-server';
import { chromium, type Locator } from '@playwright/test';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { builtSite } from '../src/cli/built-site.ts';
import { playgroundHash } from '../src/components/playground/share-link.ts';
import { builtinRuntime } from '../src/runtimes/node/index.ts';
import { CONCEPTS } from '../src/schemas/index.ts';
import { staticSite } from '../src/server/static-site.ts';
import { stdoutOf } from '../src/trace/index.ts';
import { chromiumOptions } from '../tests/support/browser.ts';
import { keepWebContainerOff } from '../tests/support/webcontainer.ts';
import { longestTaskMs } from './support/long-tasks.ts';
import { median, report } from './support/measure.ts';
import { longProgram, racingProgram, script } from './support/programs.ts';

const LONG_RUN = script(`let left = 6_000;
function next() {
  if (--left % 100 === 0) console.log(left);
  if (left > 0) (left % 7 ? process.nextTick : setImmediate)(async () => next(await left));
}
next();`);

/** Under the belief that a settled value needs no wait, this loop never ends. */
const RUNAWAY_BELIEF = script(`let ready = false;
queueMicrotask(() => (ready = true));
(async () => {
  console.log('waiting');
  while (!ready) await null;
  console.log('ready');
})();
setTimeout(() => console.log('timer'));`);

const folder = process.env.TICKWISE_SITE ?? (await builtSite());
const server = serve({ fetch: staticSite(folder).fetch, port: 0, hostname: '127.0.0.1' });
await once(server, 'listening');
const builtin = builtinRuntime();
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({
  baseURL: `http://127.0.0.1:${String((server.address() as AddressInfo).port)}/`,
  serviceWorkers: 'block',
});
const button = (name: string): Locator => page.getByRole('button', { name, exact: true });

/** From a click until what `selector` finds is new or reads differently, and is laid out. */
function clickMs(target: Locator, selector: string): Promise<number> {
  return target.evaluate(async (element: HTMLElement, wanted) => {
    const before = document.querySelector(wanted);
    const text = before?.textContent;
    const { promise, resolve } = Promise.withResolvers<number>();
    const startedAt = performance.now();
    const observer = new MutationObserver(() => {
      const now = document.querySelector(wanted);
      if (!now || (now === before && now.textContent === text)) return;
      now.getBoundingClientRect();
      observer.disconnect();
      resolve(performance.now() - startedAt);
    });
    observer.observe(document.body, { childList: true, characterData: true, subtree: true });
    element.click();
    return promise;
  }, selector);
}

async function repeat(times: number, measure: () => Promise<number>): Promise<number[]> {
  const results = [];
  for (let round = 0; round < times; round++) results.push(await measure());
  return results;
}

async function diagnoses(): Promise<void> {
  const cases = [
    { work: 'four racing callbacks', program: racingProgram(1), atMost: 50 },
    { work: 'a belief that runs away', program: RUNAWAY_BELIEF, atMost: 50 },
    { work: '500 lines', program: longProgram() },
  ];
  for (const { work, program, atMost } of cases) {
    // Right until its end, so that no belief's model can be abandoned early.
    const lines = [...stdoutOf(await builtin.run(program)), 'one line too many'];
    const code = program.files[program.entry] ?? '';
    await page.goto(`playground/${playgroundHash({ code, format: 'cjs', predictFirst: true })}`);
    await page.getByRole('textbox', { name: /^Your prediction/ }).fill(lines.join('\n'));
    const times = await repeat(12, () => clickMs(button('Run'), '.diagnosis'));
    report({
      work: `Search, verdict and diagnosis, ${work}`,
      value: median(times.slice(3)),
      unit: 'ms',
      atMost,
    });
  }
}

async function longTimeline(): Promise<void> {
  const { events = [] } = await builtin.run(LONG_RUN, { record: 'all' });
  await page.goto(`playground/${playgroundHash({ code: LONG_RUN.files[LONG_RUN.entry] ?? '' })}`);
  await clickMs(button('Run'), '.playground-output samp');
  await longestTaskMs(page);
  const value = await clickMs(button('Timeline'), '.step-sentence');
  report({
    work: `Opening a timeline of ${events.length.toLocaleString('en')} events`,
    value,
    unit: 'ms',
  });
  await page.getByLabel('Fold repetition').uncheck();
  await page.getByRole('slider', { name: 'Step' }).press('End');
  const steps = await repeat(30, () => clickMs(button('Back'), '.step-scrubber span'));
  report({ work: '  one step near its end', value: median(steps), unit: 'ms', atMost: 16 });
  report({
    work: '  switching to the time view',
    value: await clickMs(button('Time'), '.time-view'),
    unit: 'ms',
  });
  const longest = await longestTaskMs(page);
  report({ work: '  the longest task in all of that', value: longest, unit: 'ms' });
}

async function puzzles(): Promise<void> {
  await page.goto('practice/');
  await page.getByLabel('Difficulty').selectOption('Hard');
  await clickMs(button('New puzzle'), '.exercise');
  const times = [];
  for (const concept of CONCEPTS) {
    await page.getByLabel('Concept', { exact: false }).first().selectOption(concept);
    times.push(await clickMs(button('New puzzle'), '.exercise'));
  }
  report({ work: 'A new hard puzzle, median over the concepts', value: median(times), unit: 'ms' });
  report({ work: '  the slowest', value: Math.max(...times), unit: 'ms' });
}

try {
  await keepWebContainerOff(page);
  await diagnoses();
  await longTimeline();
  await puzzles();
} finally {
  await browser.close();
  builtin.close();
  server.close();
}
