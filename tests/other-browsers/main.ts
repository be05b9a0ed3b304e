// `npm run test:browsers [NAME…]`: Firefox and WebKit must give Chromium's verdicts.
import { Hono } from 'hono';
import assert from 'node:assert/strict';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Exercise } from '../../src/schemas/index.ts';
import { staticSite } from '../../src/server/static-site.ts';
import { NODE_MAJORS } from '../../src/trace/index.ts';
import buildSite from '../support/build-site.ts';
import { CONTRACT, STACK_LINES } from '../support/runtime-contract.ts';
import { serveRuntimePage } from '../support/runtime-page.ts';
import { BROWSERS } from './browsers.ts';
import { openBrowser } from './remote.ts';

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS);
for (const name of wanted) assert.ok(name in BROWSERS, `There is no browser named ${name}.`);
// Exit handlers end the browser, and a signal would skip them.
process.on('SIGINT', () => process.exit(130)).on('SIGTERM', () => process.exit(143));

process.env.TICKWISE_WEBCONTAINER = 'off';
const removeSite = buildSite();
const site = process.env.TICKWISE_SITE!;
const runtimePage = await serveRuntimePage();
copyFileSync(join(import.meta.dirname, 'learner.js'), join(runtimePage.folder, 'learner.js'));
const files = new Hono()
  .route('/', staticSite(site, '/site'))
  .route('/', staticSite(runtimePage.folder));

const exercises: Exercise[] = readdirSync(join(site, 'exercises'))
  .map((file) => JSON.parse(readFileSync(join(site, 'exercises', file), 'utf8')))
  .filter(({ chapter }) => readdirSync(join(site, 'chapters')).includes(chapter));

function kindOf(exercise: Exercise): string {
  if (exercise.kind === 'fix') return exercise.lab ? 'incident' : 'fix';
  return exercise.orders.orders.length > 1 ? 'race' : 'prediction';
}

function answersTo(exercise: Exercise) {
  if (exercise.kind === 'fix') {
    const lines = exercise.choices;
    return {
      starter: { code: exercise.starter, lines },
      solution: { code: exercise.solutions[0].code, lines },
    };
  }
  const lines = exercise.orders.orders.at(-1)!.stdout;
  return { reversed: { lines: lines.toReversed() }, right: { lines } };
}

async function check(name: string, work: () => Promise<unknown>) {
  try {
    console.log(`  ok    ${name} ${(await work()) ?? ''}`);
  } catch (error) {
    console.log(`  FAIL  ${name}\n${(error as Error).message.replace(/^/gm, '        ')}`);
    process.exitCode = 1;
  }
}

const inChromium = new Map<string, string[]>();

for (const name of new Set(['chromium', ...wanted])) {
  const { call, close } = await openBrowser(name, files);
  console.log(`${name}: ${await call('version')}`);
  async function sameAsChromium(label: string, ...request: [string, ...unknown[]]) {
    await check(label, async () => {
      const verdict: string[] = await call(...request);
      if (name === 'chromium') inChromium.set(label, verdict);
      assert.deepEqual(verdict, inChromium.get(label));
      return verdict[0];
    });
  }

  for (const major of NODE_MAJORS) await sameAsChromium(`corpus ${major}:`, 'checkCorpus', major);
  for (const [kind, [exercise]] of Map.groupBy(exercises, kindOf)) {
    for (const [which, answer] of Object.entries(answersTo(exercise))) {
      await sameAsChromium(`${kind} ${exercise.id}, ${which}:`, 'answer', exercise, answer);
    }
  }
  for (const [label, holds] of Object.entries(CONTRACT)) {
    if (name === 'webkit' && label === STACK_LINES) {
      console.log(`  skip  ${label}: WebKit gives no position for evaluated code`);
      continue;
    }
    await check(label, () => holds({ name: 'builtin', run: (...args) => call('run', ...args) }));
  }
  await check('reaches no network, storage or DOM', async () => {
    assert.deepEqual(await call('reach'), { origin: 'null', reached: [] });
  });
  await close();
}

runtimePage.close();
removeSite?.();
process.exit();
