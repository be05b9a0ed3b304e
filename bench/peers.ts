// The built-in runtime beside other runtimes for a page, from a click to the last line of output.
import { chromium, type Page } from '@playwright/test';
import { isDeepStrictEqual } from 'node:util';
import { LATE, within } from '../src/runtimes/deadline.ts';
import { chromiumOptions } from '../tests/support/browser.ts';
import { serveRuntimePage } from '../tests/support/runtime-page.ts';
import { prepareEntrants, type Entrant } from './peers/entrants.ts';
import type { Heat, Result } from './peers/page.ts';
import { serveCached } from './peers/server.ts';
import { agreementSets, timedWorkloads, type Sample } from './peers/workloads.ts';
import { median, report } from './support/measure.ts';

const ROUNDS = 5;
const TIMING = { patienceMs: 10_000, afterMs: 20 };
/** No recorded program waits for more than 250 ms. */
const AGREEING = { patienceMs: 1_500, afterMs: 100 };
const BOOT = { files: { 'boot.cjs': 'console.log(1)' }, entry: 'boot.cjs' };

const site = await serveRuntimePage();
using server = await serveCached(site.folder);
const browser = await chromium.launch(chromiumOptions());

/** Each has a cache of its own, so nothing of a runtime is loaded before the first click. */
async function openPage(): Promise<Page> {
  const page = await browser.newPage();
  await page.goto(`${server.url}/peers.html`);
  return page;
}

let edits = 0;

async function click(
  page: Page,
  { script, boot }: Entrant,
  { program, outputs }: Sample,
  limits = TIMING,
): Promise<Result> {
  // A learner edits between runs, so no runtime has compiled this text before.
  const { files, entry } = program;
  const edited = {
    ...program,
    files: { ...files, [entry]: `${files[entry] ?? ''}\n// ${++edits}` },
  };
  const lineCount = Math.min(...outputs.map(({ length }) => length));
  const heat: Heat = { script, boot, program: edited, lineCount, ...limits };
  // A program can hang a page that it runs in.
  const result = await within(
    limits.patienceMs * 2,
    page.evaluate((given) => window.clickRun(given), heat),
  );
  return result === LATE ? { ms: null, stdout: [] } : result;
}

async function warmPage(entrant: Entrant): Promise<Page> {
  const page = await openPage();
  const { ms } = await click(page, entrant, { program: BOOT, outputs: [['1']] });
  if (ms === null) throw new Error(`${entrant.name} does not run with only loopback resolving.`);
  return page;
}

async function coldMs(entrant: Entrant, sample: Sample): Promise<number | null> {
  await using page = await openPage();
  return (await click(page, entrant, sample)).ms;
}

/** The entrants take turns, so that they share whatever else the machine is doing. */
async function race(
  work: string,
  entrants: Entrant[],
  heats: Sample[],
  time: (entrant: Entrant, sample: Sample) => Promise<number | null>,
): Promise<void> {
  const rows = entrants.map((entrant) => ({ entrant, times: [] as number[], unfinished: 0 }));
  for (const sample of heats) {
    for (const row of rows) {
      // One that has never printed enough gets two tries.
      const given = row.times.length > 0 || row.unfinished < 2;
      const ms = given ? await time(row.entrant, sample) : null;
      if (ms === null) row.unfinished++;
      else row.times.push(ms);
    }
  }
  const [ours = NaN, ...peers] = rows.map(({ times }) => median(times));
  if (rows[0]?.unfinished) throw new Error(`${work}: the built-in runtime did not finish.`);
  const beside = Math.min(...peers.filter(Number.isFinite));
  report({ work, value: ours, unit: 'ms', beside, atMost: 0.5 });
  for (const { entrant, times, unfinished } of rows.slice(1)) {
    const note = unfinished > 0 ? `, ${unfinished} of ${heats.length} unfinished` : '';
    const row = { work: `  beside ${entrant.name}${note}`, value: ours, unit: 'ms' };
    if (times.length === 0) console.log(row.work);
    else report({ ...row, beside: median(times) });
  }
}

async function countAgreeing(entrant: Entrant, samples: Sample[]): Promise<number> {
  let count = 0;
  let page: Page | undefined;
  for (const sample of samples) {
    page ??= await warmPage(entrant);
    const { stdout, ms } = await click(page, entrant, sample, AGREEING);
    const agrees = sample.outputs.some((output) => isDeepStrictEqual(output, stdout));
    if (agrees) count++;
    // A run that went astray may still be printing.
    if (agrees && ms !== null && !entrant.sharesGlobals) continue;
    await page.close();
    page = undefined;
  }
  await page?.close();
  return count;
}

try {
  const entrants = await prepareEntrants(site.folder);
  if (entrants.length === 1) throw new Error('There is no peer to compare with.');
  console.log(`Chromium ${browser.version()}. A target is against the fastest peer.`);

  for (const [name, samples] of Object.entries(await timedWorkloads())) {
    const heats = samples.length > 1 ? samples : Array<Sample[]>(ROUNDS).fill(samples).flat();
    await race(`${name}, cold`, entrants, heats.slice(0, ROUNDS), coldMs);
    const pages = new Map<Entrant, Page>();
    await race(`${name}, warm`, entrants, heats, async (entrant, sample) => {
      const page = pages.get(entrant) ?? (await warmPage(entrant));
      pages.set(entrant, page);
      return (await click(page, entrant, sample)).ms;
    });
    for (const page of pages.values()) await page.close();
  }

  for (const [name, samples] of Object.entries(await agreementSets())) {
    console.log(`Print what Node printed, of ${samples.length} ${name}`);
    for (const entrant of entrants) {
      const value = await countAgreeing(entrant, samples);
      report({ work: `  ${entrant.name}`, value, unit: `of ${samples.length}` });
    }
  }
} finally {
  await browser.close();
  site.close();
}
