// An async function becomes a generator, which the runtime wraps.
import { markerFor, type Lowered } from '../language/sources.ts';
import {
  afterDirectives,
  functionsIn,
  hoistingStatement,
  lineProbe,
  visitBody,
  wrapping,
} from './bodies.ts';
import { callCounter } from './counters.ts';
import { lexicalRecord, renameYield, visitTarget } from './references.ts';
import { hoistedNames, Scope } from './scope.ts';
import {
  boundBy,
  keyText,
  nameFor,
  saysStrict,
  type FunctionNode,
  type Node,
  type NodeOf,
} from './syntax.ts';
import type { Context, Unit } from './unit.ts';

/** A body can be put inside `try` unless one of its functions shares a name, which a block forbids. */
function fitsInBlock(node: FunctionNode, statements: Node[]): boolean {
  const functions = functionsIn(statements).map(({ id }) => id?.name);
  if (functions.length === 0) return true;
  const others = [
    ...node.params.flatMap(boundBy).map(({ name }) => name),
    ...statements.flatMap((statement) => hoistedNames(statement, true)),
  ];
  return (
    new Set(functions).size === functions.length && !others.some((name) => functions.includes(name))
  );
}

function contextFor(node: FunctionNode, statements: Node[], outer: Context): Context {
  const arrow = node.type === 'ArrowFunctionExpression';
  const strict = outer.strict || saysStrict(statements);
  const scope = new Scope(outer.scope);
  if (node.type === 'FunctionExpression' && node.id)
    scope.declare(node.id.name, node.async ? 'self' : 'variable');
  if (!arrow) scope.declare('arguments', 'arguments');
  for (const parameter of node.params) scope.declarePattern(parameter);
  return {
    ...outer,
    scope,
    strict,
    sloppyThis: arrow ? outer.sloppyThis : !strict,
    within: node.generator ? (node.async ? 'async-generator' : 'generator') : 'function',
    probed: Boolean(outer.unit.source?.traced) && !node.async && fitsInBlock(node, statements),
    lexical: arrow ? (outer.lexical ?? (node.async ? new Set() : undefined)) : undefined,
  };
}

type Member = NodeOf<'MethodDefinition' | 'Property'>;

function memberOf(node: FunctionNode, parent: Node): Member | undefined {
  const method =
    parent.type === 'MethodDefinition' ||
    (parent.type === 'Property' && (parent.method || parent.kind !== 'init'));
  return method && parent.value === node ? parent : undefined;
}

export function rewriteFunction(node: FunctionNode, outer: Context, parent: Node): void {
  const { unit } = outer;
  const { body } = node;
  const member = memberOf(node, parent);
  const name = unit.constructorNames.get(parent) ?? nameFor(node, parent);
  const isStatic = member && 'static' in member && member.static;
  const start = isStatic
    ? unit.code.slice(member.start).search(/(?<=static\s*)\S/) + member.start
    : (member ?? node).start;
  const index = unit.define(node, name, start);
  const statements = body.type === 'BlockStatement' ? body.body : [];
  const context = contextFor(node, statements, outer);

  if (node.id && !node.async) renameYield(node.id, outer);
  for (const parameter of node.params) visitTarget(parameter, node, context);
  if (body.type === 'BlockStatement') visitBody(statements, body, context);
  else unit.visit(body, node, context);

  const lowered: Lowered = node.async ? (node.generator ? 'g' : 'a') : '';
  const marker = unit.source || lowered ? markerFor(lowered, unit.source, index) : '';
  const probe = context.probed
    ? `const $tw_p=new $tw.CallProbe(${unit.definitionOf(node)});try{`
    : '';
  const opening = callCounter(node, parent, context) + probe + hoistingStatement(statements, unit);
  const closing = (context.probed ? '}finally{$tw_p.leave()}' : '') + marker;
  const arrow =
    node.type === 'ArrowFunctionExpression'
      ? unit.find('=>', node.params.at(-1)?.end ?? node.start)
      : 0;

  if (body.type === 'BlockStatement') {
    unit.edit.appendLeft(afterDirectives(statements, body.start + 1), opening);
    unit.edit.prependRight(body.end - 1, closing);
  } else if (marker) {
    unit.wrap(
      { start: arrow + 2, end: node.end },
      `{${opening}${lineProbe(body, unit)}return(`,
      `)${closing}}`,
    );
  }

  if (!node.async) return;
  if (member) lowerMethod(node, member, unit);
  else if (arrow) lowerArrow(node, arrow, name, context, outer);
  else {
    unit.replaceToken('async', node.start, '');
    if (!node.generator) unit.replaceToken('function', node.start, 'function*');
    const [open, rest] = wrapping(node, name, unit);
    if (node.type === 'FunctionExpression') unit.wrap(node, `(${open}`, `${rest}))`);
  }
}

function lowerArrow(
  node: FunctionNode,
  arrow: number,
  name: string,
  inner: Context,
  outer: Context,
): void {
  const { unit } = outer;
  const bare = unit.find('(', node.start) > (node.params[0]?.start ?? arrow);
  unit.replaceToken('async', node.start, bare ? 'function*(' : 'function*');
  unit.replace(arrow, arrow + 2, bare ? ')' : '');
  const record = outer.lexical ? 'this' : lexicalRecord(inner.lexical ?? new Set(), outer);
  const [open, rest] = wrapping(node, name, unit);
  unit.wrap(node, `(${open}(`, `)${rest},${record}))`);
}

function lowerMethod(node: FunctionNode, member: Member, unit: Unit): void {
  let text = node.generator ? '' : '*';
  // A private method cannot be replaced, so a getter stands in front of it.
  if (member.type === 'MethodDefinition' && member.key.type === 'PrivateIdentifier') {
    const key = keyText(member.key);
    text = `get ${key}(){return $tw.method(this.${key}$tw,"${key}")}${member.static ? 'static ' : ''}${text}`;
    unit.edit.appendLeft(member.key.end, '$tw');
  }
  unit.replaceToken('async', member.start, text);
}
