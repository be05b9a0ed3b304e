// Compiles a learner's file into a function that serves every schedule.
//
// The names that compiled code adds all start with `$tw`:
//   $tw    language/runtime.ts       $tw_m  the step meter          $tw_f  the file's `Source`
//   $tw_h  the loader's `Host`       $tw_g  the thread's global     $tw_i  a module's imports
//   $tw_o  the host's global         $tw_s  mends a sloppy `this`   $tw_p  a call's probe
//   $tw_l  a `for await` loop        $tw_k  rounds left in a batch  $tw_e  a caught error
import type { Program } from 'acorn';
import { refuse } from '../kernel/index.ts';
import { runAsync } from '../language/coroutine.ts';
import { apply } from '../language/primitives.ts';
import { CallProbe } from '../language/probes.ts';
import type { Definition, Source } from '../language/sources.ts';
import type { Compiled, CompiledModule, CompiledScript, CompileOptions } from './compiled.ts';
import { afterDirectives, hoistingStatement, visitBody } from './bodies.ts';
import { rewriteModule } from './modules.ts';
import { COMMONJS_PARAMETERS, errorAt, parseFile } from './parse.ts';
import { Scope } from './scope.ts';
import {
  createUnit,
  declareTemporaries,
  evaluateFactory,
  factoryText,
  sourceUrl,
  type Factory,
} from './script.ts';
import { columnMapper, createSource } from './source.ts';
import { saysStrict } from './syntax.ts';
import { topContext, type Unit } from './unit.ts';

export * from './compiled.ts';

const TYPESCRIPT = /\.[cm]?ts$/;

function javaScriptOf(text: string, { file, stripTypes }: CompileOptions): string {
  const code = text.replace(/\r(?!\n)/g, '\n');
  const reserved = code.search(/(?<![\w$])\$tw(_|\b)/);
  if (reserved >= 0)
    throw errorAt('The built-in runtime reserves the name $tw', file, code, reserved);
  if (!stripTypes || !TYPESCRIPT.test(file)) return code;
  try {
    return stripTypes(code);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw errorAt(
      error.message.replace(/ \(\d+:\d+\)$/, ''),
      file,
      code,
      (error as { pos?: number }).pos ?? 0,
    );
  }
}

function link(unit: Unit, source: Source, header: string): Factory {
  const [before, after] = factoryText(declareTemporaries(unit));
  const edited = unit.edit.apply(before + header);
  source.originalColumn = columnMapper(source, edited.text, edited.originalOffset);
  try {
    return evaluateFactory(`${edited.text}\n}${after}${sourceUrl(source)}`, source);
  } catch (error) {
    // acorn has accepted it, so the fault is not the learner's.
    if (!(error instanceof SyntaxError)) throw error;
    return refuse(`syntax that this browser lacks (${error.message})`);
  }
}

/** A file's top level is a call on the timeline. */
function probed<T>(top: Definition, run: () => T): T {
  const probe = top.source.traced ? new CallProbe(top) : undefined;
  try {
    return run();
  } finally {
    probe?.leave();
  }
}

function compileScript(program: Program, unit: Unit, top: Definition): CompiledScript {
  const { body } = program;
  const scope = new Scope();
  for (const name of COMMONJS_PARAMETERS) scope.declare(name);
  scope.declare('arguments', 'arguments');
  visitBody(body, program, topContext(unit, saysStrict(body), scope));
  unit.edit.appendLeft(afterDirectives(body, 0), hoistingStatement(body, unit));
  const factory = link(unit, top.source, `function(${COMMONJS_PARAMETERS.join()}){`);
  return {
    format: 'commonjs',
    instantiate: (host) =>
      function (this: unknown, ...parameters) {
        return probed(top, () => apply(factory(host), this, parameters));
      },
  };
}

function compileModule(program: Program, unit: Unit, top: Definition): CompiledModule {
  visitBody(program.body, program, topContext(unit, true));
  const { shape, prologue } = rewriteModule(program.body, unit);
  const factory = link(
    unit,
    top.source,
    `function*(){"use strict";${hoistingStatement(program.body, unit)}${prologue}`,
  );
  return {
    format: 'module',
    ...shape,
    instantiate(host) {
      const body = factory(host)();
      const getters = body.next().value as (() => unknown)[];
      return {
        getters: Object.fromEntries(
          shape.localExports.map((name, index) => [name, getters[index] as () => unknown]),
        ),
        evaluate: () =>
          shape.hasTopLevelAwait ? runAsync(body, '', top) : probed(top, () => body.next().value),
      };
    },
  };
}

/** Throws a `CompileError` if the text does not parse. */
export function compile(text: string, options: CompileOptions): Compiled {
  const code = javaScriptOf(text, options);
  const { program, format } = parseFile(code, options);
  const { file, shownAs = file } = options;
  const source = createSource(
    code,
    file,
    typeof shownAs === 'string' ? shownAs : shownAs(format),
    options.mode === 'trace',
  );
  const unit = createUnit(code, program, source);
  const top = source.definitions[unit.define(program, '(top level)') ?? 0] as Definition;
  return (format === 'module' ? compileModule : compileScript)(program, unit, top);
}
