import { CompileError, type CompiledModule } from '../compile/index.ts';
import { halt, running } from '../kernel/index.ts';
import { caught, Promise } from '../language/index.ts';
import { currentThread } from '../loop/current.ts';
import { programError } from '../process/reports.ts';
import { evaluateThen } from './evaluate.ts';
import { BuiltinRecord, CommonJsRecord, exportedNames, WHOLE_EXPORTS } from './interop.ts';
import type { Loader } from './loader.ts';
import { SourceRecord, type ModuleRecord } from './module-record.ts';
import { directoryOf, isPath, join, urlOf } from './resolve.ts';
import { checkType, pathOfKey, resolveImport } from './specifiers.ts';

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

  import(specifier: unknown, from: string, options?: ImportCallOptions): Promise<unknown> {
    return new Promise((resolve, settle) => {
      const reject: (reason: unknown) => void = settle;
      try {
        const key = this.#resolve(String(specifier), from, options?.with);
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

  #resolve(specifier: string, from: string, attributes?: ImportAttributes): string {
    const key = resolveImport(this.#loader.sources, specifier, from);
    checkType(key, attributes?.type);
    return key;
  }

  #record(key: string, added: string[], inline?: CompiledModule): ModuleRecord {
    const known = this.#records.get(key);
    if (known) return known;
    const record = inline ? this.#fromSource(key, inline) : this.#open(key);
    this.#records.set(key, record);
    added.push(key);
    if (record instanceof SourceRecord) {
      const keys = record.compiled.requests.map(({ specifier, attributes }) =>
        this.#resolve(specifier, pathOfKey(key), attributes),
      );
      record.dependencies = keys.map((dependency) => this.#record(dependency, added));
    }
    return record;
  }

  #open(key: string): ModuleRecord {
    const { commonJs, sources } = this.#loader;
    const path = pathOfKey(key);
    const load = (): unknown => commonJs.require(path, path);
    if (path.startsWith('node:')) return new BuiltinRecord(load() as object);
    if (path.endsWith('.json')) return new CommonJsRecord(load, []);
    const compiled = sources.compiled(path);
    if (compiled.format === 'module') return this.#fromSource(key, compiled);
    const whole = running.rules.node >= 24 ? [WHOLE_EXPORTS] : [];
    return new CommonJsRecord(load, [...whole, ...exportedNames(sources, path)]);
  }

  #fromSource(key: string, compiled: CompiledModule): SourceRecord {
    const path = pathOfKey(key);
    const meta = Object.assign(Object.create(null) as object, {
      dirname: directoryOf(path),
      filename: path,
      main: key === this.#loader.entry,
      resolve: (specifier: string): string =>
        isPath(specifier)
          ? urlOf(join(directoryOf(path), specifier))
          : resolveImport(this.#loader.sources, specifier, path),
      url: urlOf(key),
    });
    return new SourceRecord(key, compiled, (imports) =>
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
