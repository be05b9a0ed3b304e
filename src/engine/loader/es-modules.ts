import { CompileError, type CompiledModule } from '../compile/index.ts';
import { halt, refuse, running } from '../kernel/index.ts';
import { caught, Promise } from '../language/index.ts';
import { currentThread } from '../loop/current.ts';
import { programError } from '../process/reports.ts';
import { evaluateThen } from './evaluate.ts';
import type { Loader } from './loader.ts';
import { SourceRecord, WrappedRecord, type ModuleRecord } from './module-record.ts';
import { directoryOf, isPath, join, urlOf } from './resolve.ts';

/** Microtasks that Node's loader spends, measured against a chain of `queueMicrotask` calls. */
const HOPS = { toReject: 4, toResolve: 5, toCrash: 4 };

/** `depth` is how many levels of imports lie below a module, or undefined if it was loaded before. */
function hopsToEvaluate(depth: number | undefined): number {
  if (running.rules.node >= 24) return depth === undefined ? 2 : 5 + 2 * depth;
  if (depth === undefined) return 3;
  return depth === 0 ? 8 : 12 + 4 * depth;
}

function depthOf(record: ModuleRecord, seen: Set<ModuleRecord>): number {
  if (seen.has(record)) return 0;
  seen.add(record);
  return Math.max(0, ...record.dependencies.map((dependency) => 1 + depthOf(dependency, seen)));
}

function afterHops(count: number, then: () => void): void {
  const hop = (): void => (count > 1 ? afterHops(count - 1, then) : then());
  currentThread().queues.defer('microtask', hop.bind(null), undefined, 'import');
}

/** One thread's ES modules. Files are read synchronously, as on Node 22 and later. */
export class EsModules {
  readonly #records = new Map<string, ModuleRecord>();
  readonly #loader: Loader;

  constructor(loader: Loader) {
    this.#loader = loader;
  }

  /** Loads and links the graph under `path`, running none of it. */
  load(path: string, inline?: CompiledModule): ModuleRecord {
    const added: string[] = [];
    try {
      const record = this.#record(path, added, inline);
      for (const key of added) {
        const fresh = this.#records.get(key);
        if (fresh instanceof SourceRecord) fresh.link();
      }
      return record;
    } catch (error) {
      for (const key of added) this.#records.delete(key);
      throw error;
    }
  }

  /** An entry that fails is reported as a rejection that no `unhandledRejection` listener sees. */
  runEntry(path: string, compiled: CompiledModule): void {
    const thread = currentThread();
    const reject = (error: unknown): void => {
      afterHops(HOPS.toCrash, () => {
        thread.lifetime.entryPending = false;
        thread.uncaught(error, true);
      });
    };
    thread.lifetime.entryPending = true;
    try {
      const resolve = (): void => void (thread.lifetime.entryPending = false);
      evaluateThen(this.load(path, compiled), { resolve, reject });
    } catch (error) {
      if (error instanceof CompileError) stopAt(error);
      reject(caught(error));
    }
  }

  import(specifier: unknown, from: string): Promise<unknown> {
    return new Promise((resolve, settle) => {
      const reject: (reason: unknown) => void = settle;
      try {
        const key = this.#resolve(String(specifier), from);
        const loaded = new Set(this.#records.values());
        const record = this.load(key);
        const hops = hopsToEvaluate(loaded.has(record) ? undefined : depthOf(record, loaded));
        afterHops(hops, () => {
          evaluateThen(record, {
            resolve: () => afterHops(HOPS.toResolve, () => resolve(record.namespace)),
            reject: (error) => afterHops(HOPS.toResolve, () => reject(error)),
          });
        });
      } catch (error) {
        const reason =
          error instanceof CompileError
            ? programError('SyntaxError', error.message)
            : caught(error);
        afterHops(HOPS.toReject, () => reject(reason));
      }
    });
  }

  /** Gives `node:name` or an absolute path. */
  #resolve(specifier: string, from: string): string {
    if (this.#loader.builtins.isBuiltin(specifier)) return specifier.replace(/^(node:)?/, 'node:');
    if (specifier.startsWith('node:')) {
      throw programError('Error', `No such built-in module: ${specifier}`, {
        code: 'ERR_UNKNOWN_BUILTIN_MODULE',
      });
    }
    if (/^(data|https?):/.test(specifier)) refuse('import() of a URL');
    const path = isPath(specifier) ? join(directoryOf(from), specifier) : undefined;
    if (path !== undefined && this.#loader.sources.read(path) !== undefined) return path;
    const what = path === undefined ? `package '${specifier}'` : `module '${path}'`;
    throw programError('Error', `Cannot find ${what} imported from ${from}`, {
      code: 'ERR_MODULE_NOT_FOUND',
    });
  }

  #record(path: string, added: string[], inline?: CompiledModule): ModuleRecord {
    const known = this.#records.get(path);
    if (known) return known;
    const loader = this.#loader;
    const builtin = path.startsWith('node:');
    const compiled =
      inline ?? (builtin || path.endsWith('.json') ? undefined : loader.sources.compiled(path));
    const record =
      compiled?.format === 'module'
        ? this.#fromSource(path, compiled)
        : new WrappedRecord(() => loader.commonJs.require(path, path), builtin);
    this.#records.set(path, record);
    added.push(path);
    if (record instanceof SourceRecord) {
      const keys = record.compiled.requests.map(({ specifier }) => this.#resolve(specifier, path));
      record.dependencies = keys.map((key) => this.#record(key, added));
    }
    return record;
  }

  #fromSource(path: string, compiled: CompiledModule): SourceRecord {
    const meta = Object.assign(Object.create(null) as object, {
      dirname: directoryOf(path),
      filename: path,
      main: path === this.#loader.entry,
      resolve: (specifier: string): string =>
        isPath(specifier)
          ? urlOf(join(directoryOf(path), specifier))
          : this.#resolve(specifier, path),
      url: urlOf(path),
    });
    return new SourceRecord(path, compiled, (imports) =>
      compiled.instantiate({ ...this.#loader.hostFor(path), imports, meta }),
    );
  }
}

/** A syntax error that no code of the program's can catch. */
export function stopAt({ message, site }: CompileError): never {
  return halt({
    kind: 'syntax',
    message: `SyntaxError: ${message} (${site.file}, line ${String(site.line)})`,
    site,
  });
}
