import type { Source } from '../language/sources.ts';
import { Editor } from './editor.ts';
import { Scope } from './scope.ts';
import { quoted, type Node } from './syntax.ts';

/** What an async arrow takes from the code around it. */
export type Lexical = 'this' | 'arguments' | 'target' | 'super' | 'construct';

export interface Context {
  unit: Unit;
  scope: Scope;
  strict: boolean;
  /** `this` here is the host's global when the function is called plainly. */
  sloppyThis: boolean;
  within: 'top' | 'function' | 'generator' | 'async-generator';
  /** The function has a `$tw_p` that reports its call. */
  probed: boolean;
  /** Inside an async arrow: collects what its lowered body must be handed. */
  lexical?: Set<Lexical>;
  /** Inside `with`: collects the free names. */
  withNames?: Set<string>;
}

export function topContext(unit: Unit, strict: boolean, scope = new Scope()): Context {
  return { unit, scope, strict, sloppyThis: false, within: 'top', probed: false };
}

export type Visit = (node: Node, parent: Node, context: Context) => void;

/**
 * One text being rewritten. No edit adds or removes a line. Every rewrite edits its children
 * first, so that what it adds ends up outside what they added.
 */
export class Unit {
  readonly code: string;
  readonly program: Node;
  readonly edit: Editor;
  readonly visit: Visit;
  /** Undefined for a library, which is only lowered. */
  readonly source: Source | undefined;
  /** Variables that the compiled code needs around it. */
  readonly temporaries: string[] = [];
  /** Where the outermost label of a labelled statement starts. */
  readonly labelled = new Map<Node, number>();
  /** A constructor goes by the name of its class. */
  readonly constructorNames = new Map<Node, string>();
  /** Compiles the text given to a direct `eval`. */
  compileEval?: (code: unknown, context: Context) => unknown;
  readonly usesBigInt: boolean;
  hasTopLevelAwait = false;
  readonly #definitionIndexes = new Map<Node, number>();

  constructor(code: string, program: Node, visit: Visit, source?: Source) {
    this.code = code;
    this.program = program;
    this.edit = new Editor(code);
    this.visit = visit;
    this.source = source;
    this.usesBigInt = /\b\d+n\b|BigInt/.test(code);
  }

  wrap({ start, end }: { start: number; end: number }, before: string, after: string): void {
    this.edit.prependRight(start, before).appendLeft(end, after);
  }

  replace(start: number, end: number, text: string): void {
    const lineEnds = this.code.slice(start, end).replace(/[^\n]+/g, '');
    this.edit.replace(start, end, text + lineEnds || ' ');
  }

  /** Finds a token, looking from an offset with no string or regular expression in between. */
  find(token: string, from: number): number {
    const comment = /\/\*[^]*?\*\/|\/\/.*/y;
    let at = from;
    while (at < this.code.length && !this.code.startsWith(token, at)) {
      comment.lastIndex = at;
      at = comment.test(this.code) ? comment.lastIndex : at + 1;
    }
    return at;
  }

  replaceToken(token: string, from: number, text: string): void {
    const at = this.find(token, from);
    this.replace(at, at + token.length, text);
  }

  lineOf(offset: number): string {
    return String(this.source?.positionOf(offset).line);
  }

  /** Records a function, class or top level in the source's table, and gives its index. */
  define(node: Node, name: string, start = node.start): number | undefined {
    const { source } = this;
    if (!source) return undefined;
    const site = source.siteOfLine(source.positionOf(start).line);
    const async = 'async' in node && node.async;
    const arrow = node.type === 'ArrowFunctionExpression' || node.type === 'Program';
    this.#definitionIndexes.set(node, source.definitions.length);
    return source.definitions.push({ source, name, start, end: node.end, site, async, arrow }) - 1;
  }

  /** Code that gives what `define` recorded. */
  definitionOf(node: Node): string {
    const index = this.#definitionIndexes.get(node);
    return index === undefined ? 'void 0' : `$tw_f.definitions[${String(index)}]`;
  }

  /** A variable to hold `node`'s value. V8 quotes its name in errors, and `caught` translates that. */
  temporaryFor(node: Node): string {
    const { id, labels } = this.source as Source;
    const name = `$tw_${String(id)}_${String(labels.push(quoted(node)) - 1)}`;
    this.temporaries.push(name);
    return name;
  }
}
