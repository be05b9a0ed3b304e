import type { Program } from 'acorn';
import { afterDirectives, hoistingStatement, visitBody } from './bodies.ts';
import { parseAs } from './parse.ts';
import { visit } from './rewrite.ts';
import { saysStrict } from './syntax.ts';
import { topContext, Unit } from './unit.ts';

function parseEither(code: string): Program {
  try {
    return parseAs(code, 'commonjs');
  } catch {
    return parseAs(code, 'module');
  }
}

/**
 * Lowers the async code of a script, function body or module, and keeps it from catching a halt.
 * Free names are left as they are; the result has one more, `$tw`, for the language's `runtime`.
 */
export function compileLibrary(code: string): string {
  const program = parseEither(code);
  const { body } = program;
  const unit = new Unit(code, program, visit);
  const strict = program.sourceType === 'module' || saysStrict(body);
  visitBody(body, program, topContext(unit, strict));
  return unit.edit.appendLeft(afterDirectives(body, 0), hoistingStatement(body, unit)).apply().text;
}
