import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/package.mjs';
import { changedAt, writeAtomically } from '../../scripts/stamp.mjs';
import { courseFolders, SETTINGS_FILE } from '../course/folders.ts';

const COURSE_SOURCES = ['{content,exercises}/**', SETTINGS_FILE];
const PACKAGE_SOURCES = ['{src,graders,public,scripts,tests/conformance}/**', '*.{json,mjs}'];

function fingerprint(folders: string[]): string {
  const find = (patterns: string[], cwd: string) =>
    globSync(patterns, { cwd }).map((path) => join(cwd, path));
  const paths = [
    ...find(PACKAGE_SOURCES, ROOT),
    ...folders.flatMap((folder) => find(COURSE_SOURCES, folder)),
  ];
  const settings = [process.env.TICKWISE_WEBCONTAINER, process.env.TICKWISE_WEBCONTAINER_KEY];
  const times = paths.sort().map((path) => [path, changedAt(path)]);
  return createHash('sha256')
    .update(JSON.stringify([settings, times]))
    .digest('hex');
}

interface DefaultSite {
  root: string;
  out: string;
  isFresh: () => boolean;
  markFresh: () => void;
}

/** The `dist/` of someone working in `cwd`, held against the sources as they are at this call. */
export function defaultSite(cwd: string = process.cwd()): DefaultSite {
  const folders = courseFolders(cwd);
  const root = folders.at(-1) ?? cwd;
  const out = join(root, 'dist');
  const stamp = join(root, '.astro', 'dist-fingerprint');
  const sources = fingerprint(folders);
  // The home page's time shows a build made since, perhaps with other settings.
  const state = () => JSON.stringify([sources, changedAt(join(out, 'index.html'))]);
  return {
    root,
    out,
    isFresh: () => existsSync(stamp) && readFileSync(stamp, 'utf8') === state(),
    markFresh: () => {
      writeAtomically(stamp, state());
    },
  };
}

/** The folder of the built site for someone working in `cwd`, built first if it is out of date. */
export async function builtSite(cwd?: string): Promise<string> {
  const { root, out, isFresh } = defaultSite(cwd);
  if (isFresh()) return out;

  // In a process of its own, so that a server does not keep Astro in its memory.
  const command = [join(ROOT, 'bin', 'tickwise.mjs'), 'build', '--out', out];
  const build = spawn(process.execPath, command, { cwd: root, stdio: ['ignore', 2, 2] });
  await once(build, 'exit');
  if (build.exitCode !== 0) throw new Error('The site could not be built.');
  return out;
}
