import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../scripts/package.mjs';

const CHAPTER = `---
title: Our queue
summary: How ours works.
---

See [races](/chapters/racing/) and [the drain](/chapters/queues/).

![A tick in a ring](./ring.svg)

<Puzzle id="timeout-or-immediate" />
`;

test('a folder far from the package builds, with no trace of what it hides', async () => {
  const cwd = fs.mkdtempSync(join(tmpdir(), 'team-'));
  onTestFinished(() => fs.rmSync(cwd, { recursive: true }));
  fs.cpSync(join(ROOT, 'tests/fixtures/course'), cwd, { recursive: true });
  fs.copyFileSync(join(ROOT, 'public/favicon.svg'), join(cwd, 'content/chapters/ring.svg'));
  fs.writeFileSync(join(cwd, 'content/chapters/our-queue.mdx'), CHAPTER);
  fs.writeFileSync(join(cwd, 'tickwise.yaml'), 'title: Onboarding\nhide: [racing]\n');

  const args = [join(ROOT, 'bin/tickwise.mjs'), 'build', '--only', 'chapters/our-queue'];
  const env = { ...process.env, NODE_ENV: 'production', TICKWISE_COURSE: cwd };
  await promisify(execFile)(process.execPath, args, { cwd: join(cwd, 'exercises'), env });
  const ids = (folder: string) => fs.readdirSync(join(folder, 'exercises'));
  expect(ids(cwd)).toEqual(ids(join(ROOT, 'tests/fixtures/course')));

  const folder = join(cwd, 'dist-preview/chapters/our-queue');
  const html = fs.readFileSync(join(folder, 'index.html'), 'utf8');
  expect(html).toContain('<title>Our queue · Onboarding</title>');
  expect(html).toContain('See races and <a href="../../chapters/queues/">the drain</a>.');
  expect(html).not.toContain('timeout-or-immediate');
  const sources = [...html.matchAll(/ src="([^"]+)"/g)].map(([, source]) => source);
  expect(sources).toContainEqual(expect.stringMatching(/ring.*\.svg$/));
  expect(sources.filter((source) => !fs.existsSync(join(folder, source)))).toEqual([]);
}, 120_000);
