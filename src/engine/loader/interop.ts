// How ES modules and the other kinds see each other's exports.
import type { Exports } from 'cjs-module-lexer';
import { running } from '../kernel/index.ts';
import { ModuleRecord, namespaceOf, type Reader } from './module-record.ts';
import { directoryOf, isPath, join, type Files } from './resolve.ts';

/** The export that stands for a whole `module.exports`, in either direction. */
export const WHOLE_EXPORTS = 'module.exports';

/** Node reads these from a CommonJS file's text, so names that it computes cannot be imported. */
export function exportedNames(files: Files, path: string, seen = new Set<string>()): string[] {
  if (seen.has(path) || path.endsWith('.json')) return [];
  seen.add(path);
  const exportsOf = running.thread.require('internal/commonjs-exports') as (
    text: string,
  ) => Exports;
  const { exports, reexports } = exportsOf(files.read(path) ?? '');
  const passedOn = reexports
    .filter(isPath)
    .flatMap((specifier) => files.find(join(directoryOf(path), specifier)) ?? []);
  return [...exports, ...passedOn.flatMap((other) => exportedNames(files, other, seen))];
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
