import type { NodeMajor, Site } from '../../trace/index.ts';

export interface CompileOptions {
  /** The program's relative path, as a `Site` names it. Its extension decides on TypeScript. */
  file: string;
  /** The file as stack traces show it: a path, or a `file:` URL. The default is `file`. */
  shownAs?: string | ((format: Compiled['format']) => string);
  format: 'commonjs' | 'module' | 'detect';
  /** Whose syntax is allowed. The default is the newest. */
  node?: NodeMajor;
  /** `trace` adds call, return and line probes to the step counters. */
  mode: 'count' | 'trace';
  /** Gives JavaScript on the same lines, or throws a `SyntaxError`. Called for TypeScript only. */
  stripTypes?: (source: string) => string;
}

/** What one evaluation of a file is given. */
export interface Host {
  /** The thread's `globalThis`. Free names resolve here and nowhere else. */
  global: object;
  /** `import()`. It gets its arguments unconverted, and returns one of our promises. */
  importModule(specifier: unknown, options?: ImportCallOptions): unknown;
}

export interface ModuleHost extends Host {
  /** The loader defines a getter here for the `local` name of each import, before evaluation. */
  imports: object;
  meta: object;
}

export interface CompiledScript {
  format: 'commonjs';
  /** Gives the wrapper, to call with `this`, exports, require, module, __filename and __dirname. */
  instantiate(host: Host): (...parameters: unknown[]) => unknown;
}

export interface ModuleRequest {
  specifier: string;
  attributes: Record<string, string>;
  line: number;
}

/** A name taken from `requests[request]`. `imported` is null for the whole namespace. */
export interface Imported {
  request: number;
  imported: string | null;
  line: number;
}

export interface ModuleShape {
  /** In source order, one for each statement that names a module. */
  requests: ModuleRequest[];
  imports: (Imported & { local: string })[];
  localExports: string[];
  indirectExports: (Imported & { exported: string })[];
  /** Indexes into `requests`. */
  starExports: number[];
  hasTopLevelAwait: boolean;
}

export interface ModuleInstance {
  /** A live reader for each of `localExports`. Hoisted functions can be read at once. */
  getters: Record<string, () => unknown>;
  /** Runs the body. With top-level await it returns one of our promises; without, it may throw. */
  evaluate(): unknown;
}

export interface CompiledModule extends ModuleShape {
  format: 'module';
  instantiate(host: ModuleHost): ModuleInstance;
}

export type Compiled = CompiledScript | CompiledModule;

/** The source does not parse. `message` has no position in it. */
export class CompileError extends Error {
  readonly site: Site;
  /** Counts from 0. */
  readonly column: number;

  constructor(message: string, site: Site, column: number) {
    super(message);
    this.site = site;
    this.column = column;
  }
}
