import type { Program } from '../../trace/index.ts';
import { compile, type Compiled } from '../compile/index.ts';
import { meter, running } from '../kernel/index.ts';
import { PER_CHARACTER } from '../language/index.ts';
import { Files, relativeOf, urlOf, withoutBom } from './resolve.ts';

const MAX_CACHED = 64;

/** Compiled files outlive one engine call, because a diagnosis runs one program on many models. */
const cache = new Map<string, Compiled>();

function stripTypes(source: string): string {
  const stripper = running.thread.require('internal/typescript') as {
    stripTypes(text: string): string;
  };
  return stripper.stripTypes(source);
}

/** A program's files, each compiled once for all its schedules. */
export class Sources extends Files {
  readonly #compiled = new Map<string, { source: string; key: string; compiled: Compiled }>();
  readonly #mode: 'count' | 'trace';

  constructor(program: Program, mode: 'count' | 'trace') {
    super(program);
    this.#mode = mode;
  }

  /** Throws a `CompileError`. `text` is given for a worker's inline source. */
  compiled(path: string, text?: string): Compiled {
    const source = text ?? this.read(path) ?? '';
    meter.charge(source.length * PER_CHARACTER.parsed);
    const known = this.#compiled.get(path);
    if (known?.source === source) return known.compiled;
    const format = text === undefined ? this.formatOf(path) : 'detect';
    const { node } = running.rules;
    const key = [this.#mode, node, format, path, source].join('\n');
    const shownAs = (found: Compiled['format']): string =>
      found === 'module' ? urlOf(path) : path;
    // CommonJS keeps its byte order mark, which is white space to V8 and so spoils a shebang.
    const code = format === 'module' ? withoutBom(source) : source;
    const compiled =
      cache.get(key) ??
      compile(code, {
        file: relativeOf(path),
        shownAs,
        format,
        mode: this.#mode,
        node,
        stripTypes,
      });
    cache.delete(key);
    cache.set(key, compiled);
    if (cache.size > MAX_CACHED) cache.delete(cache.keys().next().value ?? '');
    this.#compiled.set(path, { source, key, compiled });
    return compiled;
  }

  /** Has the files compiled anew when they are next needed. */
  forget(): void {
    for (const { key } of this.#compiled.values()) cache.delete(key);
    this.#compiled.clear();
  }
}
