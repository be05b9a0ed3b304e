// Finds or installs the browser that the tests and benchmarks drive.
import { spawnSync } from 'node:child_process';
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

/** It has no windows to draw, so the tests take a third less time in it. */
const SHELL = 'chromium-headless-shell';

/** @returns {string | undefined} undefined leaves the choice to Playwright */
export function findChromium() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  // Ubuntu's package is a script that asks for a snap, and a container has none.
  return [SHELL, 'chromium', 'chromium-browser', 'google-chrome']
    .map((name) => onPath(name))
    .find((path) => path && spawnSync(path, ['--version']).status === 0);
}

export function installChromium() {
  if (findChromium() || (aptInstall(SHELL) && findChromium())) return;
  if (install('npx', ['playwright', 'install', '--only-shell', 'chromium'], ROOT)) return;
  throw new Error('No Chromium could be installed. Install one, or set CHROMIUM_PATH.');
}
