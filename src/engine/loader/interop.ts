// How ES modules and the other kinds see each other's exports.
import { running } from '../kernel/index.ts';
import { ModuleRecord, namespaceOf, type Reader } from './module-record.ts';
import type { Files } from './resolve.ts';

/** The export that stands for a whole `module.exports`, in either direction. */
export const WHOLE_EXPORTS = 'module.exports';

export function exportedNames(files: Files, path: string): string[] {
  if (path.endsWith('.json')) return [];
  return (running.thread.require('internal/commonjs-exports') as typeof exportedNames)(files, path);
}

/** A CommonJS or JSON file. Its named exports are copied once, when it has run. */
export class CommonJsRecord extends ModuleRecord {
  readonly #load: () => unknown;
  readonly #values: Map<string, unknown>;

  constructor(load: () => unknown, names: string[]) {
    super();
    this.#load = load;
    this.#values = new Map(['default', ...names].map((name) => [name, undefined]));
  }

  names(): string[] {
    return [...this.#values.keys()];
  }

  reader(name: string): Reader | undefined {
    return this.#values.has(name) ? () => this.#values.get(name) : undefined;
  }

  override lacks(name: string, specifier: string): string {
    return specifier.endsWith('.json')
      ? super.lacks(name, specifier)
      : `Named export '${name}' not found. The requested module '${specifier}' is a CommonJS module, which may not support all module.exports as named exports.`;
  }

  execute(): void {
    const exports = this.#load() as Record<string, unknown> | undefined;
    for (const name of this.names()) {
      const whole = name === 'default' || name === WHOLE_EXPORTS;
      const own = Object.hasOwn(exports ?? {}, name) ? exports?.[name] : undefined;
      this.#values.set(name, whole ? exports : own);
    }
  }
}

export class BuiltinRecord extends ModuleRecord {
  readonly #exports: object;

  constructor(exports: object) {
    super();
    this.#exports = exports;
  }

  names(): string[] {
    return ['default', ...Object.keys(this.#exports)];
  }

  reader(name: string): Reader | undefined {
    if (name === 'default') return () => this.#exports;
    return name in this.#exports ? (): unknown => Reflect.get(this.#exports, name) : undefined;
  }

  execute(): undefined {
    return undefined;
  }
}

/** What `require` gives for an ES module that has run. Transpiled code looks for `__esModule`. */
export function requiredValue(record: ModuleRecord): unknown {
  const whole = record.reader(WHOLE_EXPORTS);
  if (whole) return whole();
  if (!record.reader('default') || record.reader('__esModule')) return record.namespace;
  return namespaceOf(
    ['__esModule', ...record.names()],
    (name) => record.reader(name) ?? (() => true),
  );
}
