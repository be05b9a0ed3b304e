import type { CompiledModule, ModuleInstance } from '../compile/index.ts';
import { programError } from '../process/reports.ts';

type Reader = () => unknown;

/** What an `import` can name: a module of source text, or a wrapped CommonJS or built-in one. */
export abstract class ModuleRecord {
  status: 'new' | 'evaluating' | 'waiting' | 'done' | 'failed' = 'new';
  error: unknown;
  dependencies: ModuleRecord[] = [];
  /** Asynchronous dependencies still to finish. */
  unfinished = 0;
  /** When it began to wait, which decides who resumes first. */
  order = 0;
  readonly waitingOnIt: ModuleRecord[] = [];
  settlers: { resolve(value?: unknown): void; reject(error: unknown): void }[] = [];
  abstract readonly awaits: boolean;
  #namespace: object | undefined;

  abstract names(seen?: Set<ModuleRecord>): string[];
  abstract reader(name: string, seen?: Set<string>): Reader | undefined;
  abstract execute(): unknown;

  get namespace(): object {
    if (this.#namespace) return this.#namespace;
    const target = Object.create(null, { [Symbol.toStringTag]: { value: 'Module' } }) as object;
    for (const name of [...new Set(this.names())].sort()) {
      Object.defineProperty(target, name, { enumerable: true, get: this.reader(name) });
    }
    return (this.#namespace = Object.preventExtensions(target));
  }
}

export class WrappedRecord extends ModuleRecord {
  readonly awaits = false;
  #exports: Record<string, unknown> | undefined;
  readonly #load: () => unknown;
  readonly #builtin: boolean;

  constructor(load: () => unknown, builtin: boolean) {
    super();
    this.#load = load;
    this.#builtin = builtin;
    if (builtin) this.execute();
  }

  names(): string[] {
    return ['default', ...Object.keys(Object(this.#exports) as object)];
  }

  reader(name: string): Reader | undefined {
    if (name === 'default') return () => this.#exports;
    if (!this.#builtin) return () => this.#exports?.[name];
    return name in (this.#exports as object) ? () => this.#exports?.[name] : undefined;
  }

  execute(): void {
    this.#exports = this.#load() as Record<string, unknown>;
  }
}

export class SourceRecord extends ModuleRecord {
  readonly awaits: boolean;
  readonly compiled: CompiledModule;
  readonly #path: string;
  readonly #imports = Object.create(null) as object;
  readonly #instance: ModuleInstance;

  constructor(
    path: string,
    compiled: CompiledModule,
    instantiate: (imports: object) => ModuleInstance,
  ) {
    super();
    this.#path = path;
    this.compiled = compiled;
    this.awaits = compiled.hasTopLevelAwait;
    this.#instance = instantiate(this.#imports);
  }

  names(seen = new Set<ModuleRecord>()): string[] {
    if (seen.has(this)) return [];
    seen.add(this);
    const { localExports, indirectExports, starExports } = this.compiled;
    const starred = starExports.flatMap((request) => this.#dependency(request).names(seen));
    return [
      ...localExports,
      ...indirectExports.map(({ exported }) => exported),
      ...starred.filter((name) => name !== 'default'),
    ];
  }

  reader(name: string, seen = new Set<string>()): Reader | undefined {
    const key = `${this.#path}\n${name}`;
    if (seen.has(key)) return undefined;
    seen.add(key);
    const { localExports, indirectExports, starExports } = this.compiled;
    if (localExports.includes(name)) return this.#instance.getters[name];
    const indirect = indirectExports.find(({ exported }) => exported === name);
    if (indirect) return this.#take(indirect.request, indirect.imported, seen);
    if (name === 'default') return undefined;
    return starExports.map((request) => this.#take(request, name, seen)).find((reader) => reader);
  }

  link(): void {
    for (const { request, imported, local } of this.compiled.imports) {
      const get = this.#take(request, imported);
      if (!get) {
        const specifier = this.compiled.requests[request]?.specifier ?? '';
        throw programError(
          'SyntaxError',
          `The requested module '${specifier}' does not provide an export named '${imported ?? ''}'`,
        );
      }
      Object.defineProperty(this.#imports, local, { get });
    }
  }

  execute(): unknown {
    return this.#instance.evaluate();
  }

  #take(request: number, name: string | null, seen?: Set<string>): Reader | undefined {
    const from = this.#dependency(request);
    return name === null ? () => from.namespace : from.reader(name, seen);
  }

  #dependency(request: number): ModuleRecord {
    return this.dependencies[request] as ModuleRecord;
  }
}
