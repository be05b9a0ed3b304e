// Functions and classes. An async function becomes a generator, which the runtime wraps.
import { markerFor, type Lowered } from '../language/sources.ts';
import { callCounter } from './counters.ts';
import { lexicalRecord, renameYield, visitTarget } from './references.ts';
import { hoistedNames, Scope } from './scope.ts';
import {
  boundBy,
  declarationIn,
  directivesOf,
  keyText,
  nameFor,
  saysStrict,
  type FunctionNode,
  type Node,
  type NodeOf,
} from './syntax.ts';
import type { Context, Unit } from './unit.ts';

export const DEFAULT_EXPORT = '$tw_default';

const indexes = new WeakMap<Node, number>();

/** Records a function, class or top level in the source's table, and gives its index. */
export function defineIn(
  { source }: Unit,
  node: Node,
  name: string,
  start = node.start,
): number | undefined {
  if (!source) return undefined;
  const site = source.siteOfLine(source.positionOf(start).line);
  const async = 'async' in node && node.async;
  const arrow = node.type === 'ArrowFunctionExpression' || node.type === 'Program';
  indexes.set(node, source.definitions.length);
  return source.definitions.push({ source, name, start, end: node.end, site, async, arrow }) - 1;
}

function definitionOf(node: Node): string {
  const index = indexes.get(node);
  return index === undefined ? 'void 0' : `$tw_f.definitions[${String(index)}]`;
}

/** The start of the call that wraps a lowered function, and its arguments after that function. */
function wrapping(node: FunctionNode, name: string): [string, string] {
  return [
    `$tw.async${node.generator ? 'Generator' : ''}(`,
    `,${JSON.stringify(name)},${definitionOf(node)}`,
  ];
}

function functionsIn(statements: Node[]): FunctionNode[] {
  return statements.map(declarationIn).filter((node) => node.type === 'FunctionDeclaration');
}

/** Assignments, each ending in a comma, that wrap a block's hoisted async functions. */
export function hoistedWraps(statements: Node[]): string {
  // Of several declarations of one name, the last wins.
  const byName = new Map(
    functionsIn(statements).map((node) => [node.id?.name ?? DEFAULT_EXPORT, node]),
  );
  let text = '';
  for (const [name, node] of byName) {
    const [open, rest] = wrapping(node, node.id?.name ?? 'default');
    if (node.async) text += `${name}=${open}${name}${rest}),`;
  }
  return text;
}

export function hoistingStatement(statements: Node[]): string {
  const wraps = hoistedWraps(statements);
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

const classNames = new WeakMap<Node, string>();

export function rewriteFunction(node: FunctionNode, parent: Node, outer: Context): void {
  const { unit } = outer;
  const { body } = node;
  const member = memberOf(node, parent);
  const name = classNames.get(parent) ?? nameFor(node, parent);
  const isStatic = member && 'static' in member && member.static;
  const start = isStatic
    ? unit.code.slice(member.start).search(/(?<=static\s*)\S/) + member.start
    : (member ?? node).start;
  const index = defineIn(unit, node, name, start);
  const statements = body.type === 'BlockStatement' ? body.body : [];
  const context = contextFor(node, statements, outer);

  if (node.id && !node.async) renameYield(node.id, outer);
  for (const parameter of node.params) visitTarget(parameter, node, context);
  if (body.type === 'BlockStatement') visitBody(statements, body, context);
  else unit.visit(body, node, context);

  const lowered: Lowered = node.async ? (node.generator ? 'g' : 'a') : '';
  const marker = unit.source || lowered ? markerFor(lowered, unit.source, index) : '';
  const probe = context.probed ? `const $tw_p=new $tw.CallProbe(${definitionOf(node)});try{` : '';
  const opening = callCounter(node, parent, context) + probe + hoistingStatement(statements);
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
    const [open, rest] = wrapping(node, name);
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
  const [open, rest] = wrapping(node, name);
  unit.wrap(node, `(${open}`, `${rest},${record}))`);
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

export function isAsyncMethod(member: Node): boolean {
  const method =
    member.type === 'MethodDefinition' || (member.type === 'Property' && member.method);
  return method && (member.value as FunctionNode).async;
}

export function rewriteClass(
  node: NodeOf<'ClassDeclaration' | 'ClassExpression'>,
  parent: Node,
  outer: Context,
): void {
  const { unit } = outer;
  const { body } = node;
  const name = nameFor(node, parent);
  const index = defineIn(unit, node, name);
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
      unit.edit.appendLeft(unit.find('{', member.start) + 1, hoistingStatement(member.body));
      continue;
    }
    if (member.type === 'MethodDefinition' && member.kind === 'constructor')
      classNames.set(member, name);
    if (member.computed) unit.visit(member.key, member, context);
    if (member.value) unit.visit(member.value, member, inside);
    if (member.type === 'PropertyDefinition') unit.edit.appendLeft(member.end, ';');
  }
  if (body.body.some(isAsyncMethod)) {
    unit.edit.appendLeft(body.start + 1, 'static{$tw.methods(this);$tw.methods(this.prototype)}');
  }
  if (unit.source) unit.edit.prependRight(body.end - 1, markerFor('', unit.source, index));
}
