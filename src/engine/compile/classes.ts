// A class's async methods are lowered in place, and replaced by a static block that runs first.
import { markerFor } from '../language/sources.ts';
import { hoistingStatement, visitBody } from './bodies.ts';
import { Scope } from './scope.ts';
import { nameFor, type FunctionNode, type Node, type NodeOf } from './syntax.ts';
import type { Context } from './unit.ts';

export function isAsyncMethod(member: Node): boolean {
  const method =
    member.type === 'MethodDefinition' || (member.type === 'Property' && member.method);
  return method && (member.value as FunctionNode).async;
}

export function rewriteClass(
  node: NodeOf<'ClassDeclaration' | 'ClassExpression'>,
  outer: Context,
  parent: Node,
): void {
  const { unit } = outer;
  const { body } = node;
  const name = nameFor(node, parent);
  const index = unit.define(node, name);
  const scope = new Scope(outer.scope);
  scope.declarePattern(node.id);
  const context: Context = { ...outer, scope, strict: true };
  const inside: Context = {
    ...context,
    sloppyThis: false,
    within: 'function',
    probed: false,
    lexical: undefined,
  };

  if (node.superClass) unit.visit(node.superClass, node, context);
  for (const member of body.body) {
    if (member.type === 'StaticBlock') {
      visitBody(member.body, member, inside);
      unit.edit.appendLeft(unit.find('{', member.start) + 1, hoistingStatement(member.body, unit));
      continue;
    }
    if (member.type === 'MethodDefinition' && member.kind === 'constructor')
      unit.constructorNames.set(member, name);
    if (member.computed) unit.visit(member.key, member, context);
    if (member.value) unit.visit(member.value, member, inside);
    if (member.type === 'PropertyDefinition') unit.edit.appendLeft(member.end, ';');
  }
  if (body.body.some(isAsyncMethod)) {
    unit.edit.appendLeft(body.start + 1, 'static{$tw.methods(this);$tw.methods(this.prototype)}');
  }
  if (unit.source) unit.edit.prependRight(body.end - 1, markerFor('', unit.source, index));
}
