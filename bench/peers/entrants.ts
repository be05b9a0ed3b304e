// Installs the peers, and puts each runtime's scripts where the page can load them.
import { build, type Plugin } from 'esbuild';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { install } from '../../scripts/node.mjs';
import { ROOT } from '../../scripts/package.mjs';
import { writeFiles } from '../../src/runtimes/node/write-files.ts';
import type { Heat } from './page.ts';

export interface Entrant extends Pick<Heat, 'script' | 'boot'> {
  name: string;
  /** Its programs share globals, so only a new page keeps one from disturbing the next. */
  sharesGlobals?: boolean;
}

interface Peer {
  adapter: string;
  package: string;
  version: string;
  /** A file in its dist/, which it loads from the site's root. */
  worker: string;
  entrants: Omit<Entrant, 'script'>[];
}

const PEERS: Peer[] = [
  {
    adapter: 'nodepod',
    package: '@scelar/nodepod',
    version: '1.9.13',
    worker: '__worker__.js',
    entrants: [{ name: 'Nodepod', boot: 'boot' }],
  },
  {
    adapter: 'almostnode',
    package: 'almostnode',
    version: '0.2.14',
    worker: 'assets/runtime-worker-D6Dmsis4.js',
    entrants: [
      { name: 'almostnode in a worker', boot: 'inWorker', sharesGlobals: true },
      { name: 'almostnode in the page', boot: 'inPage', sharesGlobals: true },
    ],
  },
];

/** almostnode echoes each line to the browser's console, which is slow only while a driver listens. */
const MUTE = 'console.log = () => {};\n';

/** almostnode's shell imports Node's zlib, for commands that no program here runs. */
const WITHOUT_NODE: Plugin = {
  name: 'without-node',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path }) => ({ path, namespace: 'absent' }));
    bundler.onLoad({ filter: /./, namespace: 'absent' }, () => ({
      contents: 'exports.absent = 1',
    }));
  },
};

async function bundle(name: string, site: string, packages: string[] = []): Promise<string> {
  await build({
    entryPoints: [join(import.meta.dirname, `${name}.ts`)],
    outdir: join(site, 'peers'),
    nodePaths: packages,
    plugins: [WITHOUT_NODE],
    banner: { js: MUTE },
    format: 'esm',
    bundle: true,
    minify: true,
    splitting: true,
    logLevel: 'error',
  });
  return `/peers/${name}.js`;
}

/** @returns its `node_modules`, unless it could not be installed */
function installPeer({ adapter, package: name, version }: Peer): string | undefined {
  const folder = join(ROOT, '.build', 'peers', `${adapter}-${version}`);
  const packages = join(folder, 'node_modules');
  if (existsSync(join(packages, name))) return packages;
  mkdirSync(folder, { recursive: true });
  const flags = ['--prefix=.', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  return install('npm', ['install', ...flags, `${name}@${version}`], folder) ? packages : undefined;
}

/** Ours first. `site` is the folder of a served runtime page, to which /peers.html is added. */
export async function prepareEntrants(site: string): Promise<Entrant[]> {
  const script = `<script type="module" src="${await bundle('page', site)}"></script>`;
  writeFiles(site, { 'peers.html': `<!doctype html><body>${script}` });
  const entrants: Entrant[] = [
    { name: 'Tickwise', script: await bundle('tickwise', site), boot: 'boot' },
  ];
  for (const peer of PEERS) {
    const packages = installPeer(peer);
    console.log(`${peer.package} ${peer.version}${packages ? '' : ' COULD NOT BE INSTALLED'}`);
    if (!packages) continue;
    const worker = readFileSync(join(packages, peer.package, 'dist', peer.worker), 'utf8');
    writeFiles(site, { [peer.worker]: MUTE + worker });
    const script = await bundle(peer.adapter, site, [packages]);
    entrants.push(...peer.entrants.map((entrant) => ({ ...entrant, script })));
  }
  return entrants;
}
