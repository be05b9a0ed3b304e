import { CompileError, type Compiled } from '../compile/index.ts';
import { running, type Span } from '../kernel/index.ts';
import { caught, chargedJson } from '../language/index.ts';
import { isBuiltin } from '../library/index.ts';
import { programError } from '../process/reports.ts';
import { evaluate } from './evaluate.ts';
import { requiredValue } from './interop.ts';
import type { Loader } from './loader.ts';
import type { ModuleRecord } from './module-record.ts';
import { directoryOf, isPath, join, withoutBom } from './resolve.ts';
import { checkSpecifier } from './specifiers.ts';

/** Finding, reading and compiling one small file. */
const LOAD_FILE: Span = { min: 0, usual: 0.2, max: 1 };

export interface Module {
  id: string;
  path: string;
  exports: unknown;
  filename: string;
  loaded: boolean;
  children: Module[];
  paths: string[];
}

function awaitsAnywhere(record: ModuleRecord, seen = new Set<ModuleRecord>()): boolean {
  if (seen.has(record)) return false;
  seen.add(record);
  return (
    record.awaits || record.dependencies.some((dependency) => awaitsAnywhere(dependency, seen))
  );
}

function lookupFolders(directory: string): string[] {
  const above = directory === '/' ? [] : lookupFolders(directoryOf(directory));
  return [join(directory, 'node_modules'), ...above];
}

function parseJson(text: string, path: string): unknown {
  try {
    return chargedJson.parse(withoutBom(text));
  } catch (error) {
    throw programError('SyntaxError', `${path}: ${(caught(error) as Error).message}`);
  }
}

/** One thread's `require`. */
export class CommonJs {
  main: Module | undefined;
  readonly #cache = Object.create(null) as Record<string, Module | undefined>;
  readonly #loader: Loader;

  constructor(loader: Loader) {
    this.#loader = loader;
  }

  requireFor(from: string): (specifier: string) => unknown {
    // As a property it keeps its name when bundled.
    const { require } = { require: (specifier: string): unknown => this.require(specifier, from) };
    const resolve = (specifier: string): string =>
      isBuiltin(specifier) ? specifier : this.#resolve(specifier, from);
    return Object.assign(require, { resolve, main: this.main, cache: this.#cache });
  }

  require(specifier: string, from: string): unknown {
    const { library, sources } = this.#loader;
    if (isBuiltin(specifier)) return library.requirePublic(specifier);
    const path = this.#resolve(specifier, from);
    const known = this.#cache[path];
    if (known) return known.exports;
    running.thread.clock.spend(LOAD_FILE);
    try {
      return this.run(path, path.endsWith('.json') ? undefined : sources.compiled(path), from)
        .exports;
    } catch (error) {
      Reflect.deleteProperty(this.#cache, path);
      const siblings = this.#cache[from]?.children;
      if (siblings?.at(-1)?.filename === path) siblings.pop();
      if (!(error instanceof CompileError)) throw error;
      const { file, line } = error.site;
      const thrown = programError('SyntaxError', error.message);
      thrown.stack = `${file}:${String(line)}\n${thrown.stack ?? ''}`;
      throw thrown;
    }
  }

  /** `compiled` is undefined for JSON. */
  run(path: string, compiled: Compiled | undefined, from?: string): Module {
    const main = from === undefined;
    const directory = directoryOf(path);
    const module: Module = {
      id: main ? '.' : path,
      path: directory,
      exports: {},
      filename: path,
      loaded: false,
      children: [],
      paths: lookupFolders(directory),
    };
    const parent = main || from === path ? undefined : this.#cache[from];
    parent?.children.push(module);
    Object.defineProperties(module, {
      parent: { value: main ? null : parent },
      require: { value: (specifier: string): unknown => this.require(specifier, path) },
    });
    this.#cache[path] = module;
    if (main) this.main = module;
    if (!compiled) {
      module.exports = parseJson(this.#loader.sources.read(path) ?? '', path);
    } else if (compiled.format === 'module') {
      module.exports = this.#requireEsModule(path);
    } else {
      const wrapper = compiled.instantiate(this.#loader.hostFor(path));
      wrapper.call(module.exports, module.exports, this.requireFor(path), module, path, directory);
    }
    module.loaded = true;
    return module;
  }

  #requireEsModule(path: string): unknown {
    const record = this.#loader.esModules.load(path);
    if (awaitsAnywhere(record)) {
      const message =
        'require() cannot be used on an ESM graph with top-level await. Use import() instead.';
      throw programError('Error', message, { code: 'ERR_REQUIRE_ASYNC_MODULE' });
    }
    evaluate(record);
    return requiredValue(record);
  }

  #resolve(specifier: string, from: string): string {
    checkSpecifier(specifier);
    const path = isPath(specifier)
      ? this.#loader.sources.find(join(directoryOf(from), specifier))
      : undefined;
    if (path !== undefined) return path;
    const message = `Cannot find module '${specifier}'\nRequire stack:\n- ${from}`;
    throw programError('Error', message, { code: 'MODULE_NOT_FOUND', requireStack: [from] });
  }
}
