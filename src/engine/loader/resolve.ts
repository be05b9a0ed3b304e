import type { Program } from '../../trace/index.ts';
import { ROOT, running } from '../kernel/index.ts';

export const directoryOf = (path: string): string => path.slice(0, path.lastIndexOf('/')) || '/';

export const urlOf = (path: string): string => `file://${encodeURI(path)}`;

export const withoutBom = (text: string): string => text.replace(/^\uFEFF/, '');

export const isPath = (specifier: string): boolean => /^(\.\.?(\/|$)|\/|file:)/.test(specifier);

/** Makes `specifier`, a path or `file:` URL, absolute. */
export function join(directory: string, specifier: string): string {
  const path = specifier.startsWith('file://')
    ? decodeURI(specifier.slice('file://'.length))
    : specifier;
  const parts: string[] = [];
  for (const part of (path.startsWith('/') ? path : `${directory}/${path}`).split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return `/${parts.join('/')}`;
}

export const relativeOf = (path: string): string =>
  path.startsWith(`${ROOT}/`) ? path.slice(ROOT.length + 1) : path;

/** The program's files, by absolute path. */
export class Files {
  readonly #texts: Map<string, string>;

  constructor({ files }: Program) {
    this.#texts = new Map(Object.entries(files).map(([name, text]) => [join(ROOT, name), text]));
  }

  read(path: string): string | undefined {
    const { readDisk } = running.thread.world;
    return readDisk ? readDisk(path) : this.#texts.get(path);
  }

  /** What `require` finds at `path`. */
  find(path: string): string | undefined {
    const { main } = this.#manifest(path) ?? {};
    const bases = typeof main === 'string' ? [path, join(path, main)] : [path];
    return bases
      .flatMap((base) => [base, `${base}.js`, `${base}.json`])
      .concat(`${path}/index.js`, `${path}/index.json`)
      .find((candidate) => this.read(candidate) !== undefined);
  }

  /** The extension decides; then the nearest package.json; then the syntax. */
  formatOf(path: string): 'commonjs' | 'module' | 'detect' {
    if (/\.m[jt]s$/.test(path)) return 'module';
    if (/\.c[jt]s$/.test(path)) return 'commonjs';
    for (let folder = directoryOf(path); folder !== '/'; folder = directoryOf(folder)) {
      const manifest = this.#manifest(folder);
      if (!manifest) continue;
      return manifest.type === 'module' || manifest.type === 'commonjs' ? manifest.type : 'detect';
    }
    return 'detect';
  }

  #manifest(folder: string): { type?: unknown; main?: unknown } | undefined {
    const text = this.read(`${folder}/package.json`);
    return text === undefined ? undefined : (JSON.parse(withoutBom(text)) as object);
  }
}
