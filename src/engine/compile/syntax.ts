// Questions about acorn's trees.
import type {
  AnyNode,
  AnonymousFunctionDeclaration,
  ArrowFunctionExpression,
  FunctionDeclaration,
  FunctionExpression,
} from 'acorn';

export type Node = AnyNode;
export type NodeOf<Type extends Node['type']> = Extract<Node, { type: Type }>;
export type FunctionNode =
  FunctionDeclaration | AnonymousFunctionDeclaration | FunctionExpression | ArrowFunctionExpression;

function isNode(value: unknown): value is Node {
  return typeof (value as Partial<Node> | null | undefined)?.type === 'string';
}

export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (const value of Object.values(node)) {
    if (isNode(value)) children.push(value);
    else if (Array.isArray(value)) for (const item of value) if (isNode(item)) children.push(item);
  }
  return children;
}

export function isFunctionNode(node: Node): node is FunctionNode {
  return 'params' in node;
}

export function isLoop(node: Node): boolean {
  return /^(For|While|DoWhile)/.test(node.type);
}

export function directivesOf(body: Node[]): NodeOf<'ExpressionStatement'>[] {
  const count = body.findIndex(
    (node) => node.type !== 'ExpressionStatement' || node.directive === undefined,
  );
  return (count < 0 ? body : body.slice(0, count)) as NodeOf<'ExpressionStatement'>[];
}

export function saysStrict(body: Node[]): boolean {
  return directivesOf(body).some(({ directive }) => directive === 'use strict');
}

/** The identifiers that a binding pattern declares. */
export function boundBy(pattern: Node | null | undefined): NodeOf<'Identifier'>[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern];
    case 'ObjectPattern':
      return pattern.properties.flatMap(boundBy);
    case 'ArrayPattern':
      return pattern.elements.flatMap(boundBy);
    case 'Property':
      return boundBy(pattern.value);
    case 'AssignmentPattern':
      return boundBy(pattern.left);
    case 'RestElement':
      return boundBy(pattern.argument);
    case 'VariableDeclaration':
      return pattern.declarations.flatMap(({ id }) => boundBy(id));
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
      return boundBy(pattern.id);
    default:
      return [];
  }
}

/** The statement itself, without any labels or `export` in front of it. */
export function declarationIn(statement: Node): Node {
  if (statement.type === 'LabeledStatement') return declarationIn(statement.body);
  return ('declaration' in statement ? statement.declaration : undefined) ?? statement;
}

/** The text of a property key, or of a name in an import or export. */
export function keyText(key: Node): string {
  if (key.type === 'Literal') return String(key.value);
  return key.type === 'Identifier'
    ? key.name
    : key.type === 'PrivateIdentifier'
      ? `#${key.name}`
      : '';
}

/** The name that the language gives a function or class, from itself or from where it stands. */
export function nameFor(
  node: FunctionNode | NodeOf<'ClassDeclaration' | 'ClassExpression'>,
  parent: Node,
): string {
  if (node.id) return node.id.name;
  if (parent.type === 'ExportDefaultDeclaration') return 'default';
  if ('key' in parent && 'computed' in parent)
    return parent.computed && parent.key.type !== 'Literal' ? '' : keyText(parent.key);
  const assigned = parent.type === 'AssignmentExpression' || parent.type === 'AssignmentPattern';
  const target =
    parent.type === 'VariableDeclarator' ? parent.id : assigned ? parent.left : undefined;
  return target?.type === 'Identifier' ? target.name : '';
}

export function isCallee(node: Node, parent: Node): boolean {
  return (
    (parent.type === 'CallExpression' && parent.callee === node) ||
    (parent.type === 'TaggedTemplateExpression' && parent.tag === node)
  );
}

/** An expression as V8's error messages quote it. */
export function quoted(node: Node): string {
  switch (node.type) {
    case 'Identifier':
      return node.name;
    case 'ThisExpression':
      return 'this';
    case 'Literal':
      return node.regex
        ? (node.raw ?? '')
        : typeof node.value === 'string'
          ? `"${node.value}"`
          : String(node.value);
    case 'ArrayExpression':
      return `[${node.elements.map((element) => (element ? quoted(element) : '')).join()}]`;
    case 'ChainExpression':
      return quoted(node.expression);
    case 'CallExpression':
      return `${quoted(node.callee)}(...)`;
    case 'MemberExpression':
      return node.computed
        ? `${quoted(node.object)}[${quoted(node.property)}]`
        : `${quoted(node.object)}${node.optional ? '?.' : '.'}${keyText(node.property)}`;
    default:
      return '(intermediate value)';
  }
}
