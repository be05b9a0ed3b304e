import type { CompiledModule, ModuleInstance } from '../compile/index.ts';
import { programError } from '../process/reports.ts';

export type Reader = () => unknown;

export function namespaceOf(
  names: string[],
  readerOf: (name: string) => Reader | undefined,
): object {
  const namespace = Object.create(null, { [Symbol.toStringTag]: { value: 'Module' } }) as object;
  for (const name of [...new Set(names)].sort())
    Object.defineProperty(namespace, name, { enumerable: true, get: readerOf(name) });
  return Object.preventExtensions(namespace);
}

/** What an `import` can name: a module of source text, or one of those in interop.ts. */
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
  /** Whether it has a top-level `await`. */
  awaits = false;
  #namespace: object | undefined;

  abstract names(seen?: Set<ModuleRecord>): string[];
  abstract reader(name: string, seen?: Set<string>): Reader | undefined;
  abstract execute(): unknown;

  get namespace(): object {
    return (this.#namespace ??= namespaceOf(this.names(), (name) => this.reader(name)));
  }

  /** The message for an import of a name that it does not export. */
  lacks(name: string, specifier: string): string {
    return `The requested module '${specifier}' does not provide an export named '${name}'`;
  }
}

export class SourceRecord extends ModuleRecord {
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
          this.#dependency(request).lacks(imported ?? '', specifier),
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
