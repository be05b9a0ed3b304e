import type { NodeMajor } from '../../trace/index.ts';
import { MissingLibrary, type LibrarySource } from '../api.ts';
import * as kernel from '../kernel/index.ts';
import * as language from '../language/index.ts';
import * as loop from '../loop/index.ts';
import { BASE_BUNDLE, scriptName, type Bundle, type Script } from './bundle.ts';

export type Opened = Script & { bundle: Bundle };

const LIVE: Record<string, unknown> = { kernel, language, loop };
// Held from the start: the language layer gives programs a compiling one.
const HostFunction = Function;

/** One major's built scripts, opened on demand. */
export class Shelf {
  readonly #source: LibrarySource;
  readonly #major: NodeMajor;
  readonly #scope: Record<string, unknown>;
  readonly #opened = new Map<string, Opened>();
  #owners: Map<string, string> | undefined;

  /** `scope` holds the free names of all library code. */
  constructor(source: LibrarySource, major: NodeMajor, scope: Record<string, unknown>) {
    this.#source = source;
    this.#major = major;
    this.#scope = scope;
  }

  /** A program's stack traces show only the frames whose `name` starts with `node:`. */
  compile(name: string, parameters: string[], body: string): (...args: unknown[]) => void {
    const text = `return function(${parameters.join()}){${body}\n}\n//# sourceURL=${name}`;
    const make = HostFunction(...Object.keys(this.#scope), text);
    return Reflect.apply(make, undefined, Object.values(this.#scope)) as () => void;
  }

  has(bundle: string): boolean {
    return this.#source(scriptName(bundle, this.#major)) !== undefined;
  }

  open(bundle: string): Opened {
    const known = this.#opened.get(bundle);
    if (known) return known;
    const name = scriptName(bundle, this.#major);
    const text = this.#source(name) ?? kernel.abandon(new MissingLibrary(name));
    const script = JSON.parse(text.slice(text.indexOf('({') + 1, text.lastIndexOf(')'))) as Script;
    const module = { exports: { default: {} } };
    const evaluate = this.compile(`library:${bundle}`, ['module', 'require'], script.own);
    evaluate(module, (folder: string) => LIVE[folder]);
    const opened = { ...script, bundle: module.exports.default };
    this.#opened.set(bundle, opened);
    return opened;
  }

  /** The script that supplies a key such as `module:fs`, if any does. */
  find(key: string): Opened | undefined {
    this.#owners ??= new Map(
      Object.entries(this.open(BASE_BUNDLE).directory ?? {}).flatMap(([bundle, keys]) =>
        keys.map((supplied) => [supplied, bundle]),
      ),
    );
    const owner = this.#owners.get(key);
    return owner === undefined ? undefined : this.open(owner);
  }
}
