import { boundBy, childrenOf, declarationIn, type Node } from './syntax.ts';

export interface Binding {
  /** `self` is an async function expression's own name; `arguments` is the implicit one. */
  kind: 'variable' | 'import' | 'self' | 'arguments';
  /** The offset from which it can be read. */
  from: number;
}

export class Scope {
  readonly #parent: Scope | undefined;
  readonly #bindings = new Map<string, Binding>();

  constructor(parent?: Scope) {
    this.#parent = parent;
  }

  declare(name: string, kind: Binding['kind'] = 'variable', from = 0): void {
    this.#bindings.set(name, { kind, from });
  }

  declarePattern(pattern: Node | null | undefined): void {
    for (const { name } of boundBy(pattern)) this.declare(name, 'variable', pattern?.end);
  }

  /** Declares what the statements of one block declare. */
  declareBlock(statements: Node[]): void {
    for (const statement of statements) {
      if (statement.type === 'ImportDeclaration') {
        for (const { local } of statement.specifiers) this.declare(local.name, 'import');
      } else if (/Declaration$/.test(declarationIn(statement).type))
        this.declarePattern(declarationIn(statement));
    }
  }

  /** Every name in sight, the latest declared first. */
  names(): string[] {
    return [...[...this.#bindings.keys()].reverse(), ...(this.#parent?.names() ?? [])];
  }

  find(name: string): Binding | undefined {
    return this.#bindings.get(name) ?? this.#parent?.find(name);
  }
}

/** The names that `var` hoists out of a statement, and in sloppy code its blocks' functions too. */
export function hoistedNames(node: Node, strict: boolean): string[] {
  const hoists =
    node.type === 'VariableDeclaration'
      ? node.kind === 'var'
      : node.type === 'FunctionDeclaration' && !strict && !node.async && !node.generator;
  if (hoists) return boundBy(node).map(({ name }) => name);
  if (
    node.type === 'ExpressionStatement' ||
    !/Statement|SwitchCase|CatchClause|ExportNamed/.test(node.type)
  )
    return [];
  return childrenOf(node).flatMap((child) => hoistedNames(child, strict));
}
