// The packed package, installed in a team's folder and run on the Node that started `npm test`.
import { execFile } from 'node:child_process';
import { globSync, readFileSync, statSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { ROOT } from '../scripts/package.mjs';
import { temporaryFolder } from './support/temporary-folder.ts';

const TEAM_FOLDER = {
  'package.json': '{ "private": true }',
  'tickwise.yaml': 'title: Our onboarding\n',
  'content/chapters/our-queue.mdx': `---
title: Our queue
summary: How our own job queue uses the loop.
order: 100
part: Our services
concepts: [ticks]
---

## Draining

<Callout>Each job starts from <Q of="immediate" />.</Callout>
`,
  'hello.mjs': `import { setImmediate } from 'node:timers/promises';
console.log(await setImmediate('hello'));`,
};

it('runs, grades and builds the site with an outside chapter', { timeout: 480_000 }, async () => {
  const team = temporaryFolder(TEAM_FOLDER);
  const usersNode = process.env.npm_node_execpath ?? process.execPath;
  const env = {
    ...process.env,
    NODE_ENV: undefined,
    NODE_PATH: undefined,
    PATH: `${dirname(usersNode)}${delimiter}${process.env.PATH}`,
    TICKWISE_NODE_DIR: process.env.TICKWISE_NODE_DIR ?? join(ROOT, '.node'),
  };
  const run = async (cwd: string, command: string, ...args: string[]) =>
    (await promisify(execFile)(command, args, { cwd, env })).stdout;
  const tickwise = (...args: string[]) => run(team, 'node_modules/.bin/tickwise', ...args);

  const tarball = (await run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', team)).trim();
  await run(team, 'npm', 'install', `./${tarball}`, '--prefer-offline', '--no-audit', '--no-fund');
  const installed = join(team, 'node_modules', 'tickwise');
  const contents = () =>
    globSync(['**', '.*/**'], { cwd: installed }).map((path) => [
      path,
      statSync(join(installed, path)).mtimeMs,
    ]);
  const before = contents();

  expect(await tickwise('run', 'hello.mjs')).toBe('hello\n');
  expect(await tickwise('run', 'hello.mjs', '--runtime', 'node')).toBe('hello\n');

  const exercises = (await tickwise('list', '--json'))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const { id, file } = exercises.find((exercise) => exercise.id === 'count-primes');
  const graded = await tickwise('grade', id, file, '--json').catch((error) => error.stdout);
  expect(JSON.parse(graded)).toMatchObject({ passed: false, reasons: expect.any(Array) });

  await tickwise('build', '--out', 'site');
  const page = (path: string) => readFileSync(join(team, 'site', path, 'index.html'), 'utf8');
  expect(page('chapters/our-queue')).toMatch(/Our onboarding.*Each job starts from/s);
  expect(page('chapters/our-queue')).not.toContain('tickwise-webcontainer');
  expect(page('runtime-check')).toContain('Run the check');
  expect(globSync('_astro/worker.*.js', { cwd: join(team, 'site') })).toHaveLength(1);
  expect(contents(), 'an installed copy may be read-only').toEqual(before);
});
