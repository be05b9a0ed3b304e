import nodeModule from 'node:module';
import { pathToFileURL } from 'node:url';
import { buildCommand } from './bundle.mjs';
import { installDependencies } from './dependencies.mjs';

/**
 * @template Module
 * @param {string} name
 * @returns {Promise<Module>}
 */
async function load(name) {
  /** @type {unknown} */
  const module = await import(pathToFileURL(await buildCommand(name)).href);
  return /** @type {Module} */ (module);
}

/**
 * Runs the bundled CLI. A checkout runs the same bundles as an installed copy.
 * @param {string[]} args
 */
export async function runCli(args) {
  if ('enableCompileCache' in nodeModule) nodeModule.enableCompileCache();
  installDependencies();
  /** @type {typeof import('../src/cli/main.ts')} */
  const { main } = await load('main');
  await main(args, load);
}
