// Finds or installs the browser that the tests and benchmarks drive.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { install } from './node.mjs';
import { ROOT } from './package.mjs';

/**
 * @param {string[]} names
 * @returns {string | undefined} the first of these programs that is on PATH
 */
export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * @param {string[]} packages Debian's names
 * @returns {boolean} false unless this is root on a system with apt, and the install worked
 */
export function aptInstall(...packages) {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return false;
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  install('apt-get', ['update', '-qq'], ROOT);
  return install('apt-get', ['install', '-qqy', '--no-install-recommends', ...packages], ROOT);
}

/** @returns {string | undefined} undefined leaves the choice to Playwright */
export function findChromium() {
  return process.env.CHROMIUM_PATH ?? onPath('chromium', 'chromium-browser', 'google-chrome');
}

export function installChromium() {
  if (findChromium() || aptInstall('chromium')) return;
  if (install('npx', ['playwright', 'install', '--only-shell', 'chromium'], ROOT)) return;
  throw new Error('No Chromium could be installed. Install one, or set CHROMIUM_PATH.');
}
