// `npm test` runs every check, two at a time. `npm test -- NAME …` runs one, with its own arguments.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, join } from 'node:path';
import pLimit from 'p-limit';
import { installChromium } from './browser.mjs';
import { ROOT } from './package.mjs';

/** Longest first, so that the two lanes end together. */
const CHECKS: Record<string, string[]> = {
  browser: ['playwright', 'test'],
  unit: ['vitest', 'run'],
  verify: ['node', 'bin/tickwise.mjs', 'verify'],
  lint: ['eslint', '--max-warnings=0'],
  types: ['astro', 'check', '--minimumSeverity=error'],
  format: ['prettier', '--check', '--log-level=warn', '.'],
};

function start([command = '', ...args]: string[], output: 'inherit' | 'pipe') {
  const PATH = `${join(ROOT, 'node_modules', '.bin')}${delimiter}${process.env.PATH ?? ''}`;
  return spawn(command, args, {
    cwd: ROOT,
    env: { ...process.env, PATH },
    stdio: ['ignore', output, output],
    shell: process.platform === 'win32',
  });
}

/** A check's output is held until it ends, so that two are never mixed. */
async function passes(name: string, command: string[]): Promise<boolean> {
  console.log(`${name}: started`);
  const startedAt = performance.now();
  const child = start(command, 'pipe');
  const chunks: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on('data', (chunk: Buffer) => chunks.push(chunk));
  }
  await once(child, 'close');
  const passed = child.exitCode === 0;
  const seconds = Math.round((performance.now() - startedAt) / 1000);
  process.stdout.write(Buffer.concat(chunks));
  console.log(`${name}: ${passed ? 'passed' : 'FAILED'} in ${seconds} s`);
  return passed;
}

async function runAll(): Promise<void> {
  const lane = pLimit(2);
  const checks = Object.entries(CHECKS);
  const results = await lane.map(checks, ([name, command]) => passes(name, command));
  const failed = checks.filter((_, index) => !results[index]).map(([name]) => name);
  for (const name of failed) console.log(`To run a failed check again: npm test -- ${name}`);
  if (failed.length > 0) process.exitCode = 1;
  else console.log('Every check passed.');
}

const [name, ...args] = process.argv.slice(2);
const command = name === undefined ? undefined : CHECKS[name];
if (name !== undefined && !command) {
  console.error(`There is no check named ${name}. There are: ${Object.keys(CHECKS).join(', ')}.`);
  process.exit(2);
}

if (name === undefined || name === 'browser') installChromium();
if (command) {
  const child = start([...command, ...args], 'inherit');
  await once(child, 'close');
  process.exitCode = child.exitCode ?? 1;
} else {
  await import('./prepare.ts');
  await runAll();
}
