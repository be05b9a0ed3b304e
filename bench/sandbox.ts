// The built-in runtime as a page uses it: in Chromium, in its sandbox, from a click to the output.
import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Program } from '../src/trace/index.ts';
import { chromiumOptions } from '../tests/support/browser.ts';
import { serveRuntimePage } from '../tests/support/runtime-page.ts';
import { median, nodeMs, report } from './support/measure.ts';
import { everydayPrograms, longProgram, script } from './support/programs.ts';

const site = await serveRuntimePage();
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage();

/** From the click's event until the output is in the page and laid out. */
function clickMs(program: Program): Promise<number> {
  return page.evaluate(async (clicked) => {
    const button = document.createElement('button');
    const output = document.createElement('pre');
    document.body.append(output);
    const { promise, resolve, reject } = Promise.withResolvers<number>();
    button.onclick = async ({ timeStamp }) => {
      const { lines, stop } = await window.runtimes.builtin.run(clicked);
      if (stop) reject(new Error(stop.message));
      output.textContent = lines.map(({ text }) => text).join('\n');
      output.getBoundingClientRect();
      resolve(performance.now() - timeStamp);
    };
    button.click();
    return promise.finally(() => output.remove());
  }, program);
}

try {
  await page.goto(site.url);
  await page.evaluate(() => window.runtimes.builtin.warm());
  await clickMs(script(`setTimeout(() => console.log('timer', { a: 1 }));`));
  const bytes = [...new Set(site.requests)]
    .filter((path) => path.endsWith('.js'))
    .reduce((sum, path) => sum + gzipSync(readFileSync(join(site.folder, path))).length, 0);
  report({
    work: 'Download before a first run, gzipped',
    value: bytes / 1000,
    unit: 'kB',
    atMost: 130,
  });

  // Each program is new to the sandbox, so none has been compiled before.
  const programs = everydayPrograms();
  const ours = [];
  const real = [];
  for (const program of programs) ours.push(await clickMs(program));
  for (const program of programs) real.push(await nodeMs(program, 1));
  report({
    work: `Click to output, warm: median of ${programs.length} short programs`,
    value: median(ours),
    unit: 'ms',
    beside: median(real),
    atMost: 0.25,
  });

  const long = longProgram();
  const edited = [];
  for (let edit = 0; edit < 5; edit++)
    edited.push(await clickMs(script(`${long.files[long.entry] ?? ''}\n// ${edit}`)));
  report({
    work: 'Click to output, warm: a new 500-line program',
    value: median(edited),
    unit: 'ms',
    beside: await nodeMs(long),
  });
} finally {
  await browser.close();
  site.close();
}
