// Lists of statements: their scopes, their line probes, and the async functions that they hoist.
import { hoistedNames, Scope } from './scope.ts';
import { declarationIn, directivesOf, type FunctionNode, type Node } from './syntax.ts';
import type { Context, Unit } from './unit.ts';

export const DEFAULT_EXPORT = '$tw_default';

/** The start of the call that wraps a lowered function, and its arguments after that function. */
export function wrapping(node: FunctionNode, name: string, unit: Unit): [string, string] {
  return [
    `$tw.async${node.generator ? 'Generator' : ''}(`,
    `,${JSON.stringify(name)},${unit.definitionOf(node)}`,
  ];
}

export function functionsIn(statements: Node[]): FunctionNode[] {
  return statements.map(declarationIn).filter((node) => node.type === 'FunctionDeclaration');
}

/** Assignments, each ending in a comma, that wrap a block's hoisted async functions. */
export function hoistedWraps(statements: Node[], unit: Unit): string {
  // Of several declarations of one name, the last wins.
  const byName = new Map(
    functionsIn(statements).map((node) => [node.id?.name ?? DEFAULT_EXPORT, node]),
  );
  let text = '';
  for (const [name, node] of byName) {
    const [open, rest] = wrapping(node, node.id?.name ?? 'default', unit);
    if (node.async) text += `${name}=${open}${name}${rest}),`;
  }
  return text;
}

/** Goes first in a block, so that its async functions can be called above their declarations. */
export function hoistingStatement(statements: Node[], unit: Unit): string {
  const wraps = hoistedWraps(statements, unit);
  return wraps && `${wraps}0;`;
}

export function visitStatements(statements: Node[], parent: Node, context: Context): void {
  const { unit } = context;
  for (const statement of statements) {
    unit.visit(statement, parent, context);
    const probe = lineProbe(statement, unit);
    if (probe) unit.wrap(statement, probe, '');
  }
}

export function lineProbe(statement: Node, unit: Unit): string {
  const inert = /^(Function|Import|Export|Empty|Block|Try)/.test(declarationIn(statement).type);
  const directive = statement.type === 'ExpressionStatement' && statement.directive !== undefined;
  return unit.source?.traced && !inert && !directive
    ? `$tw.line($tw_f,${unit.lineOf(statement.start)});`
    : '';
}

/** Visits the statements of a function, static block or file, in a scope of their own. */
export function visitBody(statements: Node[], parent: Node, context: Context): void {
  const scope = new Scope(context.scope);
  for (const statement of statements) {
    for (const name of hoistedNames(statement, context.strict)) scope.declare(name);
  }
  scope.declareBlock(statements);
  visitStatements(statements, parent, { ...context, scope });
}

/** Where code can be added to a body without ending its directives. */
export function afterDirectives(statements: Node[], start: number): number {
  return directivesOf(statements).at(-1)?.end ?? start;
}
