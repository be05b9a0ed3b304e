import { parse, type Options, type Program } from 'acorn';
import type { NodeMajor } from '../../trace/index.ts';
import { CompileError, type CompileOptions } from './compiled.ts';
import { boundBy } from './syntax.ts';

export const COMMONJS_PARAMETERS = ['exports', 'require', 'module', '__filename', '__dirname'];

interface Failure {
  message: string;
  pos: number;
}

export function parseAs(
  code: string,
  sourceType: Options['sourceType'],
  node?: NodeMajor,
): Program {
  // Node 22 has no `using` declarations.
  return parse(code, { ecmaVersion: node === 22 ? 2025 : 'latest', sourceType });
}

function attempt(code: string, format: 'commonjs' | 'module', node?: NodeMajor): Program | Failure {
  let program: Program;
  try {
    program = parseAs(code, format, node);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return error as SyntaxError & Failure;
  }
  if (format === 'module') return program;
  // The file is the body of a function, whose parameters it may not declare again with `let`.
  const clash = program.body
    .filter(
      (statement) =>
        statement.type === 'ClassDeclaration' ||
        (statement.type === 'VariableDeclaration' && statement.kind !== 'var'),
    )
    .flatMap(boundBy)
    .find(({ name }) => COMMONJS_PARAMETERS.includes(name));
  return clash
    ? { message: `Identifier '${clash.name}' has already been declared`, pos: clash.start }
    : program;
}

/** Puts acorn's commonest messages into V8's words, which are the ones that a learner can look up. */
function reword({ message, pos }: Failure, code: string): string {
  const text = message.replace(/ \(\d+:\d+\)$/, '');
  const token = /^(?:[\p{ID_Continue}$]+|[=>.]+|\S)/u.exec(code.slice(pos))?.[0];
  if (text.startsWith("'import' and 'export' may appear only with")) {
    return token === 'import'
      ? 'Cannot use import statement outside a module'
      : "Unexpected token 'export'";
  }
  if (
    /'await' outside/.test(text) ||
    (text === 'Unexpected token' && /\bawait\s*$/.test(code.slice(0, pos)))
  ) {
    return 'await is only valid in async functions and the top level bodies of modules';
  }
  if (text !== 'Unexpected token') return text;
  return token ? `Unexpected token '${token}'` : 'Unexpected end of input';
}

export function errorAt(message: string, file: string, code: string, offset: number): CompileError {
  const lines = code.slice(0, offset).split('\n');
  return new CompileError(message, { file, line: lines.length }, lines.at(-1)?.length ?? 0);
}

/** As in Node, a file of no stated format is a module only if it does not parse as CommonJS. */
export function parseFile(
  code: string,
  { file, format, node }: CompileOptions,
): { program: Program; format: 'commonjs' | 'module' } {
  let failure: Failure | undefined;
  for (const candidate of format === 'detect' ? (['commonjs', 'module'] as const) : [format]) {
    const result = attempt(code, candidate, node);
    if ('type' in result) return { program: result, format: candidate };
    // The reading that got further is the one that the author meant.
    if (!failure || result.pos > failure.pos) failure = result;
  }
  throw errorAt(reword(failure as Failure, code), file, code, (failure as Failure).pos);
}
