/// <reference types="vite/client" />
import { createPageRuntimes } from './browser/runtimes.ts';
import type { PageRuntimes } from './runtime.ts';

// These are assets, not modules: the page fetches their text, and only a sandbox runs it.
const urls = import.meta.glob<string>(
  ['../../.build/{worker,probe}.js', '../../.build/{jobs,libraries}/*.js'],
  { query: '?url&no-inline', import: 'default', eager: true, exhaustive: true },
);

const nameOf = (path: string) => path.slice('../../.build/'.length, -'.js'.length);

let runtimes: PageRuntimes | undefined;

/** The page's one pair of runtimes. Nothing is downloaded or started until it is used. */
export function pageRuntimes(): PageRuntimes {
  return (runtimes ??= createPageRuntimes(
    new Map(Object.entries(urls).map(([path, url]) => [nameOf(path), url])),
  ));
}
