import { join } from 'node:path';
import { withLock } from './lock.mjs';
import { install } from './node.mjs';
import { IS_CHECKOUT, ROOT } from './package.mjs';
import { changedAt } from './stamp.mjs';

// npm writes the two files moments apart, in either order.
export const isInstalled = () =>
  !IS_CHECKOUT ||
  changedAt('node_modules/.package-lock.json') > changedAt('package-lock.json') - 5000;

/** Installs a checkout's packages when they are missing, or older than the lockfile. */
export function installDependencies() {
  if (isInstalled()) return;
  withLock(join(ROOT, '.build', 'install.lock'), () => {
    if (isInstalled()) return;
    process.stderr.write('Installing packages\n');
    const flags = ['--no-save', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
    if (!install('npm', ['install', ...flags, '--loglevel=error'], ROOT)) {
      throw new Error('The packages could not be installed. The output of npm is above.');
    }
  });
}
