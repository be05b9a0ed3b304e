// Supplies Node binaries. Plain JavaScript, because it runs on whatever Node the user has.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The releases that the built-in runtime models and that outputs are recorded on. */
export const RELEASES = { 22: '22.22.3', 24: '24.16.0', 26: '26.10.0' };

const home = fileURLToPath(new URL('../.node', import.meta.url));
const windows = process.platform === 'win32';

/**
 * @param {string} command
 * @param {string[]} args
 * @returns {boolean} whether it succeeded. Its output goes to stderr, so stdout stays the caller's.
 */
function install(command, args) {
  return spawnSync(command, args, { stdio: ['ignore', 2, 2], shell: windows }).status === 0;
}

/**
 * @param {22 | 24 | 26} major
 * @returns {string} the path of that major's pinned release, fetched into .node/ when missing
 */
export function nodeBinary(major) {
  const release = RELEASES[major];
  if (process.versions.node === release) return process.execPath;
  const folder = join(home, release);
  const ready = join(folder, 'ready');
  if (!existsSync(ready)) {
    process.stderr.write(`Fetching Node ${release} into ${folder}\n`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(home, { recursive: true });
    const conda = ['create', '-qy', '--override-channels', '-c', 'conda-forge', '-p', folder];
    const npm = ['install', '--silent', '--no-save', '--ignore-scripts=false', '--prefix', folder];
    const fetched =
      install('micromamba', [...conda, `nodejs=${release}`]) ||
      install('npm', [...npm, `node@${release}`]);
    if (!fetched) throw new Error(`Neither micromamba nor npm could fetch Node ${release}.`);
    writeFileSync(ready, '');
  }
  const name = windows ? 'node.exe' : 'node';
  const places = [name, join('bin', name), join('node_modules', 'node', 'bin', name)];
  const binary = places.map((place) => join(folder, place)).find((path) => existsSync(path));
  if (!binary) throw new Error(`${folder} holds no Node binary. Delete it and try again.`);
  return binary;
}

/** @returns {string} the user's Node when every tool accepts it, otherwise Node 24 */
export function toolingNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  const newEnough = (major === 24 && minor >= 16) || (major === 26 && minor >= 3) || major > 26;
  return newEnough ? process.execPath : nodeBinary(24);
}
