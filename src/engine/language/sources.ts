// What compiled code remembers of the text it came from: for stack traces, probes and `toString`.
import type { Site } from '../../trace/index.ts';
import { apply, type AnyFunction } from './primitives.ts';

/** A function or class of the learner's, or a file's top level. Offsets are into `source.text`. */
export interface Definition {
  source: Source;
  name: string;
  start: number;
  end: number;
  site: Site;
  async: boolean;
  arrow: boolean;
}

export interface Source {
  id: number;
  file: string;
  /** The file as stack traces show it; empty for code given to `eval` or `Function`. */
  shownAs: string;
  text: string;
  traced: boolean;
  definitions: Definition[];
  /** How V8 would name each expression that the compiler has wrapped. */
  labels: string[];
  /** Compiles the argument of each direct `eval`, in the scope of its call. */
  evals: ((code: unknown) => unknown)[];
  siteOfLine(line: number): Site;
  /** Lines and columns count from 1. */
  positionOf(offset: number): { line: number; column: number };
  originalColumn(line: number, compiledColumn: number): number;
}

/** Compiled scripts are named by this and their source's id. */
export const SCRIPT_PREFIX = 'tickwise-source-';

const sources = new Map<number, WeakRef<Source>>();
const forgotten = new FinalizationRegistry<number>((id) => sources.delete(id));

export function registerSource(source: Source): void {
  sources.set(source.id, new WeakRef(source));
  forgotten.register(source, source.id);
}

export function sourceById(id: number): Source | undefined {
  return sources.get(id)?.deref();
}

/** What a function was before it was lowered: neither, async, or an async generator. */
export type Lowered = '' | 'a' | 'g';

/** The comment that ends a compiled function, so that the function itself can say what it is. */
export function markerFor(lowered: Lowered, source?: Source, index?: number): string {
  return `/*@${lowered}${source ? `${String(source.id)}:${String(index)}` : ''}*/`;
}

// eslint-disable-next-line @typescript-eslint/unbound-method -- always called through `apply`
const hostToString = Function.prototype.toString;

export function compiledText(fn: unknown): string {
  return apply<unknown, [], string>(hostToString, fn, []);
}

export function readMarker(fn: AnyFunction): { lowered: Lowered; definition?: Definition } {
  const found = /\/\*@([ag]?)(?:(\d+):(\d+))?\*\/\}$/.exec(compiledText(fn).slice(-32));
  return {
    lowered: (found?.[1] ?? '') as Lowered,
    definition: sourceById(Number(found?.[2]))?.definitions[Number(found?.[3])],
  };
}
