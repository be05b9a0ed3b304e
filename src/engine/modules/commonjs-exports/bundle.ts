import { parse, type Exports } from 'cjs-module-lexer';
import type { Bundle } from '../../library/bundle.ts';

/** As in Node, a file that the lexer cannot follow exports no names. */
function exportsOf(source: string): Exports {
  try {
    return parse(source);
  } catch {
    return { exports: [], reexports: [] };
  }
}

/** Finds, without running a CommonJS file, the names that an ES module may import from it. */
export default { modules: { 'internal/commonjs-exports': () => exportsOf } } satisfies Bundle;
