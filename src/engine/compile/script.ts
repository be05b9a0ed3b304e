// The steps that a file, a library and evaluated text have in common.
import type { Program } from 'acorn';
import { meter, refuse } from '../kernel/index.ts';
import type { Body } from '../language/coroutine.ts';
import { PER_CHARACTER } from '../language/costs.ts';
import { runtime } from '../language/runtime.ts';
import { SCRIPT_PREFIX, type Source } from '../language/sources.ts';
import type { Host } from './compiled.ts';
import { afterDirectives, hoistingStatement, visitBody } from './bodies.ts';
import { parseAs } from './parse.ts';
import { visit } from './rewrite.ts';
import { hoistedNames } from './scope.ts';
import { createSource } from './source.ts';
import { saysStrict } from './syntax.ts';
import { topContext, Unit, type Context } from './unit.ts';

const hostEval: (code: string) => unknown = eval;

export function createUnit(code: string, program: Program, source: Source): Unit {
  const unit = new Unit(code, program, visit, source);
  unit.compileEval = compileEval;
  if (code.startsWith('#!')) unit.replace(0, 2, '//');
  return unit;
}

export function declareTemporaries({ temporaries }: Unit): string {
  return temporaries.length > 0 ? `let ${temporaries.join()};` : '';
}

export function sourceUrl({ id }: Source): string {
  return `\n//# sourceURL=${SCRIPT_PREFIX}${String(id)}`;
}

/** Compiles the text given to `eval`, to be evaluated where `outer` describes. */
export function compileEval(code: unknown, outer?: Context): unknown {
  if (typeof code !== 'string') return code;
  meter.charge(code.length * PER_CHARACTER.parsed);
  const program = parseAs(code, 'script');
  const { body } = program;
  const strict = Boolean(outer?.strict) || saysStrict(body);
  const declares = body.some(
    (node) => node.type === 'FunctionDeclaration' || hoistedNames(node, false).length > 0,
  );
  if (!strict && declares) refuse('a var or function that eval() adds to the scope around it');

  const source = createSource(code, '', '', false);
  const unit = createUnit(code, program, source);
  visitBody(body, program, {
    ...topContext(unit, strict, outer?.scope),
    sloppyThis: outer?.sloppyThis ?? true,
    lexical: outer?.lexical,
  });
  const prologue = `let $tw_f=$tw.sourceById(${String(source.id)});${declareTemporaries(unit)}`;
  unit.edit.appendLeft(afterDirectives(body, 0), prologue + hoistingStatement(body, unit));
  return unit.edit.apply().text + sourceUrl(source);
}

export type Factory = (host: Host) => (...parameters: unknown[]) => Body;

/**
 * The text around a function expression that gives it the names which compiled code uses. V8 parses
 * a function in parentheses once, and any other twice.
 */
export function factoryText(temporaries: string): [string, string] {
  return [
    `(function($tw,$tw_m,$tw_f,$tw_o){return(function($tw_h){${temporaries}` +
      'const $tw_g=$tw_h.global,$tw_i=$tw_h.imports,$tw_s=value=>value===$tw_o?$tw_g:value;return(',
    ')})})',
  ];
}

export function evaluateFactory(text: string, source?: Source): Factory {
  const link = hostEval(text) as (...values: unknown[]) => Factory;
  return link(runtime, meter, source, globalThis);
}
