// Programs with what real Node printed for them. An area is a folder with cases/ and recorded.json.
import { existsSync, globSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { NodeMajor, Orders, Program } from '../../src/trace/index.ts';

export interface Outcome {
  stdout: string[];
  exitCode: number;
  runs: number;
}

export type Recorded = Record<string, Partial<Record<NodeMajor, Outcome[]>>>;

const ROOT = join(import.meta.dirname, '../conformance');
export const CORE = 'core';

export const folderOf = (area: string): string => (area === CORE ? ROOT : join(ROOT, area));

export const areas = (): string[] => [
  CORE,
  ...globSync('*/recorded.json', { cwd: ROOT }).map(dirname).sort(),
];

export const caseNames = (area: string): string[] =>
  readdirSync(join(folderOf(area), 'cases')).sort();

export function recordedIn(area: string): Recorded {
  const path = join(folderOf(area), 'recorded.json');
  return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Recorded) : {};
}

/** A case is one file, or a folder whose entry is main.*. */
export function programOf(area: string, name: string, node: NodeMajor): Program {
  const path = join(folderOf(area), 'cases', name);
  if (statSync(path).isFile())
    return { files: { [name]: readFileSync(path, 'utf8') }, entry: name, node };
  const files: Program['files'] = {};
  for (const entry of readdirSync(path, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    if (entry.isFile()) files[relative(path, file)] = readFileSync(file, 'utf8');
  }
  return { files, entry: Object.keys(files).find((file) => file.startsWith('main.')) ?? '', node };
}

export const keyOf = ({ stdout, exitCode }: Pick<Outcome, 'stdout' | 'exitCode'>): string =>
  JSON.stringify([stdout, exitCode]);

/** How the built-in runtime's orders fall short of a recording, if they do. */
export function faultOf(
  name: string,
  real: Outcome[],
  { orders, complete }: Orders,
): string | undefined {
  const listed = orders.map(keyOf);
  const likeliest = `${listed[0] ?? ''} ${orders[0]?.stop?.message ?? ''}`;
  const missing = real.map(keyOf).find((key) => !listed.includes(key));
  if (missing) return `not listed\n  Node: ${missing}\n  ours: ${likeliest}`;
  if (name.includes('-racy-')) return undefined;
  if (!complete) return 'the search did not finish';
  const usual = real.map(keyOf)[0];
  return listed[0] === usual
    ? undefined
    : `not the likeliest\n  Node: ${usual ?? ''}\n  ours: ${likeliest}`;
}
