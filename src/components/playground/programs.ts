import type { BuiltinRuntime } from '../../runtimes/index.ts';
import type { Program } from '../../trace/index.ts';
import type { Format, Settings } from './share-link.ts';

const AS_TYPESCRIPT: Record<Format, string> = { js: 'ts', cjs: 'cts', mjs: 'mts', ts: 'ts' };
/** `new Promise<string>(…)` is also JavaScript, as two comparisons that nobody means. */
const GENERIC_CALL = /(?:new [A-Z]\w*|\b[a-z]\w*)<(?:[A-Z]\w*|string|number|boolean)(?:\[\])?>\(/;

/** The code as a program of one file, which is TypeScript when the code is. */
export async function programOf(
  builtin: BuiltinRuntime,
  code: string,
  { format, node, companions }: Pick<Settings, 'format' | 'node' | 'companions'>,
): Promise<Program> {
  const named = (extension: string): Program => {
    const entry = `main.${extension}`;
    return { entry, files: { ...companions?.files, [entry]: code }, env: companions?.env, node };
  };
  // With one step to spend, a run gives up as soon as it has compiled.
  const syntaxErrorLine = async (program: Program): Promise<number | undefined> => {
    const { stop } = await builtin.run(program, { maxSteps: 1 });
    return stop?.kind === 'syntax' ? (stop.site?.line ?? 0) : undefined;
  };

  const plain = named(format);
  if (format === 'ts') return plain;
  const plainError = await syntaxErrorLine(plain);
  if (plainError === undefined && !GENERIC_CALL.test(code)) return plain;
  const typed = named(AS_TYPESCRIPT[format]);
  // When neither parses, the one that got further has the error that the learner made.
  const typedError = (await syntaxErrorLine(typed)) ?? Infinity;
  return typedError > (plainError ?? Number.MAX_SAFE_INTEGER) ? typed : plain;
}
