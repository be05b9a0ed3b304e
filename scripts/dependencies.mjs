import { statSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from './lock.mjs';
import { install } from './node.mjs';
import { IS_CHECKOUT, ROOT } from './package.mjs';

/** @param {string} path */
const changedAt = (path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

// npm writes the two files moments apart, in either order.
const isInstalled = () =>
  changedAt('node_modules/.package-lock.json') > changedAt('package-lock.json') - 5000;

/** Installs a checkout's packages when they are missing, or older than the lockfile. */
export function installDependencies() {
  if (!IS_CHECKOUT || isInstalled()) return;
  withLock(join(ROOT, '.build', 'install.lock'), () => {
    if (isInstalled()) return;
    process.stderr.write('Installing packages\n');
    const flags = ['--no-save', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
    if (!install('npm', ['install', ...flags, '--loglevel=error'], ROOT)) {
      throw new Error('The packages could not be installed. The output of npm is above.');
    }
  });
}
