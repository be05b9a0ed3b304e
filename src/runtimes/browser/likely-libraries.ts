// A library that a run lacks costs a request and a fresh start, so a guess fetches them together.
import { BASE_BUNDLE, scriptName } from '../../engine/library/bundle.ts';
import { DEFAULT_NODE, type Program } from '../../trace/index.ts';
import { libraryScript } from '../sandbox/protocol.ts';

const EMITTING = 'errors buffer util events';
const SOCKETS = `${EMITTING} stream system net dns perf-hooks`;

/** The bundles that a module's usual work opens. */
const BUNDLES = new Map(
  Object.entries({
    crypto: 'errors buffer system crypto',
    events: 'util events',
    fs: 'errors buffer system fs',
    http: `${SOCKETS} url http`,
    net: SOCKETS,
    stream: `${EMITTING} stream`,
    timers: 'errors util',
    util: 'errors buffer util',
    worker_threads: `${EMITTING} workers`,
    zlib: `${EMITTING} stream system zlib`,
  }),
);

const SPECIFIER = /(?:require\(|from )['"](?:node:)?(\w+)/g;

export function likelyLibraries({ files, node = DEFAULT_NODE }: Program): string[] {
  const bundles = Object.values(files)
    .flatMap((text) => [...text.matchAll(SPECIFIER)])
    .flatMap(([, name = '']) => BUNDLES.get(name)?.split(' ') ?? []);
  return [...new Set([BASE_BUNDLE, ...bundles])].map((it) => libraryScript(scriptName(it, node)));
}
