// What an `import` names, and the errors with which Node turns one down.
import { refuse } from '../kernel/index.ts';
import { isBuiltin } from '../library/index.ts';
import { programError } from '../process/reports.ts';
import { directoryOf, isPath, join, urlOf, type Files } from './resolve.ts';

/** For `require` and `import` alike: throws for a specifier that no file can answer. */
export function checkSpecifier(specifier: string): void {
  if (specifier.startsWith('#')) refuse('the "imports" field of package.json');
  if (specifier.startsWith('node:')) {
    throw programError('Error', `No such built-in module: ${specifier}`, {
      code: 'ERR_UNKNOWN_BUILTIN_MODULE',
    });
  }
}

/** A query or fragment makes another module of the same file. */
export const pathOfKey = (key: string): string => key.replace(/[?#].*/, '');

/** Gives a module's key: `node:name`, or an absolute path with any query. */
export function resolveImport(files: Files, specifier: string, from: string): string {
  if (isBuiltin(specifier)) return specifier.replace(/^(node:)?/, 'node:');
  checkSpecifier(specifier);
  if (/^(data|https?):/.test(specifier)) refuse('import() of a URL');
  const fail = (what: string, code = 'ERR_MODULE_NOT_FOUND'): Error =>
    programError('Error', `${what} imported from ${from}`, { code });
  if (!isPath(specifier)) throw fail(`Cannot find package '${specifier}'`);

  const key = join(directoryOf(from), specifier);
  const path = pathOfKey(key);
  if (files.read(path) !== undefined) return key;
  const isFolder = files.find(path)?.startsWith(`${path}/`);
  throw isFolder
    ? fail(
        `Directory import '${path}' is not supported resolving ES modules`,
        'ERR_UNSUPPORTED_DIR_IMPORT',
      )
    : fail(`Cannot find module '${path}'`);
}

/** JSON, and nothing else, must be imported `with { type: 'json' }`. */
export function checkType(key: string, type: unknown): void {
  const isJson = pathOfKey(key).endsWith('.json');
  if (isJson === (type === 'json')) return;
  const [problem, code] = isJson
    ? ['needs an import attribute of "type: json"', 'ERR_IMPORT_ATTRIBUTE_MISSING']
    : ['is not of type "json"', 'ERR_IMPORT_ATTRIBUTE_TYPE_INCOMPATIBLE'];
  throw programError('TypeError', `Module "${urlOf(key)}" ${problem}`, { code });
}
