import { parse, type Exports } from 'cjs-module-lexer';
import type { Bundle } from '../../library/bundle.ts';
import { directoryOf, isPath, join, type Files } from '../../loader/resolve.ts';

/** As in Node, a file that the lexer cannot follow exports no names. */
function exportsOf(source: string): Exports {
  try {
    return parse(source);
  } catch {
    return { exports: [], reexports: [] };
  }
}

/** Node reads these from the text, so names that a file computes cannot be imported. */
function namesIn(files: Files, path: string, seen = new Set<string>()): string[] {
  if (seen.has(path) || path.endsWith('.json')) return [];
  seen.add(path);
  const { exports, reexports } = exportsOf(files.read(path) ?? '');
  const passedOn = reexports
    .filter(isPath)
    .flatMap((specifier) => files.find(join(directoryOf(path), specifier)) ?? []);
  return [...exports, ...passedOn.flatMap((other) => namesIn(files, other, seen))];
}

/** Finds, without running a CommonJS file, the names that an ES module may import from it. */
export default { modules: { 'internal/commonjs-exports': () => namesIn } } satisfies Bundle;
