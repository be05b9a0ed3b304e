// Blocks, branches, loops and `try`.
import { countInBatches, loopCounter } from './counters.ts';
import { hoistedWraps, hoistingStatement, lineProbe, visitStatements } from './bodies.ts';
import { visitTarget } from './references.ts';
import { Scope } from './scope.ts';
import { lowerForAwait } from './suspensions.ts';
import { childrenOf, type Node, type NodeOf } from './syntax.ts';
import type { Context } from './unit.ts';

function withBlock(statements: Node[], context: Context): Context {
  const scope = new Scope(context.scope);
  scope.declareBlock(statements);
  return { ...context, scope };
}

export function rewriteBlock(node: NodeOf<'BlockStatement'>, context: Context): void {
  visitStatements(node.body, node, withBlock(node.body, context));
  context.unit.edit.appendLeft(node.start + 1, hoistingStatement(node.body, context.unit));
}

export function rewriteSwitch(node: NodeOf<'SwitchStatement'>, outer: Context): void {
  const { unit } = outer;
  const statements = node.cases.flatMap(({ consequent }) => consequent);
  const context = withBlock(statements, outer);
  unit.visit(node.discriminant, node, outer);
  for (const clause of node.cases) {
    if (clause.test) unit.visit(clause.test, clause, context);
    visitStatements(clause.consequent, clause, context);
  }
  // The only code that runs first inside a switch's scope is the test of its first case.
  const wraps = hoistedWraps(statements, unit);
  if (wraps && node.cases[0]) unit.wrap(node.cases[0], `case(${wraps}NaN):`, '');
}

function visitBranch(branch: Node, parent: Node, context: Context): void {
  const { unit } = context;
  unit.visit(branch, parent, context);
  const opening = lineProbe(branch, unit);
  if (opening) unit.wrap(branch, `{${opening}`, '}');
}

export function rewriteIf(node: NodeOf<'IfStatement'>, context: Context): void {
  context.unit.visit(node.test, node, context);
  visitBranch(node.consequent, node, context);
  if (node.alternate) visitBranch(node.alternate, node, context);
}

export type Loop = NodeOf<`${'For' | 'ForIn' | 'ForOf' | 'While' | 'DoWhile'}Statement`>;

export function rewriteLoop(node: Loop, outer: Context): void {
  const head = childrenOf(node).filter((child) => child !== node.body);
  const context = withBlock(head, outer);
  for (const part of head) {
    if ('left' in node && part === node.left) visitTarget(part, node, context, 'write');
    else outer.unit.visit(part, node, context);
  }
  visitBranch(node.body, node, context);
  const counter = countInBatches(node, context) ? '' : loopCounter(node, context);
  if (counter) outer.unit.wrap(node.body, `{${counter}`, '}');
  // `BusyWait` finds a loop's first read by its gap, which here would equal every later one's.
  const startsInBody =
    node.type === 'DoWhileStatement' ||
    ('test' in node && (node.test?.type ?? 'Literal') === 'Literal');
  if (counter && startsInBody && !outer.unit.labelled.has(node))
    outer.unit.wrap(node, '{$tw_m.fuel--;', '}');
  if (node.type === 'ForOfStatement' && node.await) lowerForAwait(node, context);
}

/** No `catch` or `finally` body runs once the run has halted: `caught` throws the halt again. */
export function rewriteTry(node: NodeOf<'TryStatement'>, context: Context): void {
  const { unit } = context;
  const { handler, finalizer } = node;
  const resume = context.probed && context.within === 'generator' ? '$tw_p.resume();' : '';
  unit.visit(node.block, node, context);
  if (handler) {
    const { param, body } = handler;
    const inner = { ...context, scope: new Scope(context.scope) };
    inner.scope.declarePattern(param);
    if (param) visitTarget(param, handler, inner);
    unit.visit(body, handler, inner);
    unit.wrap(
      body,
      `{$tw.caught(${param?.type === 'Identifier' ? param.name : ''});${resume}`,
      '}',
    );
    if (param && param.type !== 'Identifier') {
      unit.wrap(param, '$tw_e){let ', '=$tw.caught($tw_e);if(true');
      unit.wrap(body, '', '}');
    }
  }
  if (finalizer) {
    unit.visit(finalizer, node, context);
    unit.wrap(finalizer, `{$tw.caught();${resume}`, '}');
  }
}

export function rewriteVariables(
  node: NodeOf<'VariableDeclaration'>,
  context: Context,
  parent: Node,
): void {
  const { unit } = context;
  for (const declarator of node.declarations) {
    visitTarget(declarator.id, declarator, context);
    if (declarator.init) unit.visit(declarator.init, declarator, context);
  }
  if (node.kind !== 'await using') return;
  const first = node.declarations[0] as NodeOf<'VariableDeclarator'>;
  unit.replace(node.start, first.start, 'const ');
  unit.wrap(
    first.init ?? (parent as NodeOf<'ForOfStatement'>).right,
    '($tw.refuse("await using"),',
    ')',
  );
}
