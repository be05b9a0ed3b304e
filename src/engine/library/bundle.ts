import type { NodeMajor } from '../../trace/index.ts';

/** What a bundle's code sees of the library. */
export interface Internals {
  readonly major: NodeMajor;
  /** Any public or internal id, without `node:`. The caller states the type. */
  require(id: string): unknown;
  binding(name: string): unknown;
  global(name: string): unknown;
  /** The value of one of a bundle's `recorded` expressions, on this major. */
  recorded(name: string): unknown;
}

type Factories = Record<string, (library: Internals) => unknown>;

/** A replacement in one of Node's files. The build fails when it matches on no major. */
export type Patch = [find: string | RegExp, replacement: string];

/**
 * The default export of `src/engine/modules/<name>/bundle.ts`, which becomes one lazily loaded
 * script for each major. The build imports that file, so its top level only defines things.
 */
export interface Bundle {
  /** Node's own files to carry, by id, `prefix*` or `id as other`. A major may lack some. */
  node?: string[];
  /** Modules that we write, by id. Each is made once for each major. */
  modules?: Factories;
  /** What `internalBinding(name)` gives Node's files. A missing member refuses when called. */
  bindings?: Record<string, (library: Internals) => object>;
  /** The values of lazy globals. Their names are listed in `names.ts`. */
  globals?: Factories;
  /** Modules made afresh for every thread of every run. No shared module may hold on to one. */
  perThread?: string[];
  /** Internal modules whose classes a program can reach. Public ones are always guarded. */
  guarded?: string[];
  /** Adjusts a module just after it is evaluated, before its state is recorded for resetting. */
  setup?: Record<string, (exports: never, library: Internals) => void>;
  /** By requiring file: ids that are not loaded until one of their members is used. */
  deferred?: Record<string, string[]>;
  /** By file: edits made at build time. */
  patches?: Record<string, Patch[]>;
  /** Expressions that the build evaluates to JSON on each real Node, or `on` one for all. */
  recorded?: Record<string, string | { code: string; on: NodeMajor }>;
}

/** The value of a built script. Code stays text until it is needed, so loading is cheap. */
export interface Script {
  /** A function body that leaves our `Bundle` in `module.exports.default`. */
  own: string;
  /** Node's files, as function bodies. */
  files: Record<string, string>;
  recorded: Record<string, unknown>;
  /** In the base script: each bundle's keys, such as `module:fs`, `binding:uv` or `global:URL`. */
  directory?: Record<string, string[]>;
}

export const BASE_BUNDLE = 'base';

export function scriptName(bundle: string, major: NodeMajor): string {
  return `${bundle}-${String(major)}`;
}
