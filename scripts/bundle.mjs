// Makes what is in .build/. Each part is made when first needed, and again when its sources change.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { basename, join } from 'node:path';
import { withLock } from './lock.mjs';
import { toolingNode } from './node.mjs';
import { IS_CHECKOUT, ROOT } from './package.mjs';
import { isFresh, stamp, writeAtomically } from './stamp.mjs';

/** @typedef {import('esbuild').BuildOptions} BuildOptions */

/** @type {BuildOptions} */
const COMMAND = {
  platform: 'node',
  format: 'esm',
  minifyWhitespace: true,
  // These find files or binaries beside themselves.
  external: [
    'astro',
    'astro-relative-links',
    '@astrojs/*',
    'esbuild',
    'pagefind',
    'satteri',
    'shiki',
    'vite',
  ],
  // For the CommonJS packages in the bundle.
  banner: {
    js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);",
  },
  plugins: [
    {
      name: 'share-scripts',
      setup(build) {
        build.onResolve({ filter: /\/scripts\/[\w-]+\.mjs$/ }, ({ path }) => ({
          path: `../../scripts/${basename(path)}`,
          external: true,
        }));
      },
    },
  ],
};

/** @type {BuildOptions} */
const SANDBOXED = { format: 'iife', minify: true, banner: { js: "'use strict';" } };

/**
 * Programs can print the names of the engine's functions. Oxc keeps those by not renaming them,
 * where esbuild would define a property each time a closure is made.
 * @param {string} name
 * @param {string} text
 */
async function minify(name, text) {
  const { minifySync } = await import('oxc-minify');
  const keepNames = { function: true, class: true };
  const { code, errors } = minifySync(name, text, {
    compress: { keepNames, target: 'es2022' },
    mangle: { keepNames },
  });
  if (errors[0]) throw new Error(`${name}: ${errors[0].message}`);
  return code;
}

/**
 * @param {string} name
 * @param {() => string} entry
 * @param {BuildOptions} options
 * @returns {Promise<string>} the bundle's path
 */
async function bundle(name, entry, options) {
  const output = `.build/${name}`;
  if (IS_CHECKOUT && !isFresh(name)) {
    const startedAt = Date.now();
    const { build } = await import('esbuild');
    const { outputFiles, metafile } = await build({
      ...options,
      absWorkingDir: ROOT,
      entryPoints: [entry()],
      bundle: true,
      minify: false,
      write: false,
      metafile: true,
      logLevel: 'silent',
    });
    const text = outputFiles[0]?.text ?? '';
    writeAtomically(join(ROOT, output), options.minify ? await minify(name, text) : text);
    const sources = Object.keys(metafile.inputs)
      .filter((path) => !path.includes('node_modules/'))
      .map((path) => path.replace(/ with \{.*/, ''));
    stamp(name, [...sources, 'package-lock.json', 'scripts/bundle.mjs'], output, startedAt);
  }
  return join(ROOT, output);
}

/** @param {string} name */
export function buildCommand(name) {
  return bundle(`cli/${name}.js`, () => `src/cli/${name}.ts`, COMMAND);
}

/** The script of the child process in which the CLI runs programs. */
export function buildChild() {
  const entry = () => 'src/runtimes/node/child.ts';
  return bundle('child.cjs', entry, { ...SANDBOXED, platform: 'node' });
}

/** What is loaded into real Node, here or in WebContainer, ahead of a program. */
export function buildProbe() {
  const entry = () => 'src/runtimes/node/probe.ts';
  return bundle('probe.js', entry, { platform: 'node', format: 'cjs', minify: true });
}

export function buildBlockingOutput() {
  const entry = () => 'src/runtimes/node/blocking-output.ts';
  return bundle('blocking-output.cjs', entry, { platform: 'node', format: 'cjs' });
}

/** @param {string} [name] */
const findJobs = (name = '*') => fs.globSync(`{src,graders}/**/${name}.job.ts`, { cwd: ROOT });

/** @param {string} name */
export function buildJob(name) {
  const entry = () => {
    const [path, ...others] = findJobs(name);
    if (!path || others.length > 0) throw new Error(`Expected one file named ${name}.job.ts.`);
    return path;
  };
  return bundle(`jobs/${name}.js`, entry, { ...SANDBOXED, globalName: 'job' });
}

/** @returns {string} their folder */
export function buildLibraries() {
  const folder = join(ROOT, '.build', 'libraries');
  if (!IS_CHECKOUT || isFresh('libraries')) return folder;
  withLock(join(ROOT, '.build', 'libraries.lock'), () => {
    if (isFresh('libraries')) return;
    const startedAt = Date.now();
    const script = join(ROOT, 'scripts', 'build-libraries.ts');
    const { status } = spawnSync(toolingNode(), [script], {
      cwd: ROOT,
      stdio: ['ignore', 2, 2],
    });
    if (status !== 0) throw new Error("The engine's libraries could not be built.");
    const sources = ['scripts/build-libraries', 'src/engine']
      .flatMap((parent) =>
        fs
          .readdirSync(join(ROOT, parent), { recursive: true, encoding: 'utf8' })
          .map((path) => join(parent, path)),
      )
      .concat('scripts/build-libraries.ts', 'package-lock.json');
    stamp('libraries', sources, '.build/libraries', startedAt);
  });
  return folder;
}

/** Everything that a page posts into its sandbox. The site's build imports these files. */
export async function buildPageScripts() {
  if (!IS_CHECKOUT) return;
  buildLibraries();
  await Promise.all([
    bundle('worker.js', () => 'src/runtimes/browser/worker.ts', SANDBOXED),
    buildProbe(),
    ...findJobs().map((path) => buildJob(basename(path, '.job.ts'))),
  ]);
}
