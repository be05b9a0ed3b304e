// Supplies Node binaries. Plain JavaScript, because it runs on whatever Node the user has.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { constants, homedir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { withLock } from './lock.mjs';
import { IS_CHECKOUT, ROOT } from './package.mjs';

/** The releases that the built-in runtime models and that outputs are recorded on. */
export const RELEASES = { 22: '22.22.3', 24: '24.16.0', 26: '26.10.0' };

const windows = process.platform === 'win32';

function nodesFolder() {
  const { TICKWISE_NODE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (TICKWISE_NODE_DIR) return resolve(TICKWISE_NODE_DIR);
  if (IS_CHECKOUT) return join(ROOT, '.node');
  return join(XDG_CACHE_HOME ?? LOCALAPPDATA ?? join(homedir(), '.cache'), 'tickwise', 'node');
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {string} cwd
 * @returns {boolean} whether it succeeded. Its output goes to stderr, so stdout stays the caller's.
 */
export function install(command, args, cwd) {
  // Under `npm install -g` or `npm pack --dry-run`, these would redirect or disable our own install.
  const env = { ...process.env, npm_config_global: 'false', npm_config_dry_run: 'false' };
  return (
    spawnSync(command, args, { cwd, env, stdio: ['ignore', 2, 2], shell: windows }).status === 0
  );
}

/** @param {string} release @param {string} folder */
function fetchNode(release, folder) {
  process.stderr.write(`Fetching Node ${release} into ${folder}\n`);
  rmSync(folder, { recursive: true, force: true });
  const conda = ['create', '-qy', '--override-channels', '-c', 'conda-forge', '-p', `./${release}`];
  if (!install('micromamba', [...conda, `nodejs=${release}`], dirname(folder))) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    // The package gets its binary in an install script.
    const manifest = { dependencies: { node: release }, allowScripts: { node: true } };
    writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
    const npm = ['install', '--prefix=.', '--loglevel=error', '--no-audit', '--no-fund'];
    if (!install('npm', [...npm, '--ignore-scripts=false'], folder)) {
      throw new Error(`Neither micromamba nor npm could fetch Node ${release}.`);
    }
  }
  writeFileSync(join(folder, 'ready'), '');
}

/**
 * @param {22 | 24 | 26} major
 * @returns {string} the path of that major's pinned release, fetched when missing
 */
export function nodeBinary(major) {
  const release = RELEASES[major];
  if (process.versions.node === release) return process.execPath;
  const folder = join(nodesFolder(), release);
  const isReady = () => existsSync(join(folder, 'ready'));
  if (!isReady()) {
    withLock(`${folder}.lock`, () => {
      if (!isReady()) fetchNode(release, folder);
    });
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

/**
 * Calls `work` if this Node is new enough, and otherwise starts the same command on one that is.
 * @param {() => Promise<void>} work
 */
export async function onToolingNode(work) {
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  const node = toolingNode();
  if (node === process.execPath) return work();
  process.env.PATH = `${dirname(node)}${delimiter}${process.env.PATH ?? ''}`;
  const child = spawn(node, process.argv.slice(1), { stdio: 'inherit' });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    process.on(signal, () => child.kill(signal));
  }
  child.on('exit', (code, signal) => {
    process.exit(signal ? 128 + constants.signals[signal] : code);
  });
}
