// The walk over a tree, which hands each kind of node to its rewrite.
import { chargeBuiltIn } from './charges.ts';
import { isAsyncMethod, rewriteClass } from './classes.ts';
import { rewriteFunction } from './functions.ts';
import {
  rewriteDirectEval,
  rewriteMeta,
  rewriteName,
  rewriteSuper,
  rewriteThis,
  rewriteWith,
  spellOut,
  visitTarget,
} from './references.ts';
import {
  rewriteBlock,
  rewriteIf,
  rewriteLoop,
  rewriteSwitch,
  rewriteTry,
  rewriteVariables,
} from './statements.ts';
import { rewriteAwait, rewriteReturn, rewriteYield } from './suspensions.ts';
import { childrenOf, isLoop, type Node, type NodeOf } from './syntax.ts';
import type { Context } from './unit.ts';

type Rewrites = {
  [Type in Node['type']]?: (node: NodeOf<Type>, context: Context, parent: Node) => void;
};

function visitChildren(node: Node, context: Context): void {
  for (const child of childrenOf(node)) visit(child, node, context);
}

function skip(): void {
  // The names in these are labels, keys or the names of exports, and not references.
}

const rewrites: Rewrites = {
  FunctionDeclaration: rewriteFunction,
  FunctionExpression: rewriteFunction,
  ArrowFunctionExpression: rewriteFunction,
  ClassDeclaration: rewriteClass,
  ClassExpression: rewriteClass,
  AwaitExpression: rewriteAwait,
  YieldExpression: rewriteYield,
  ReturnStatement: rewriteReturn,
  BlockStatement: rewriteBlock,
  SwitchStatement: rewriteSwitch,
  IfStatement: rewriteIf,
  ForStatement: rewriteLoop,
  ForInStatement: rewriteLoop,
  ForOfStatement: rewriteLoop,
  WhileStatement: rewriteLoop,
  DoWhileStatement: rewriteLoop,
  TryStatement: rewriteTry,
  WithStatement: rewriteWith,
  VariableDeclaration: rewriteVariables,
  ThisExpression: rewriteThis,
  MetaProperty: rewriteMeta,
  BreakStatement: skip,
  ContinueStatement: skip,
  ImportDeclaration: skip,
  ExportAllDeclaration: skip,
  ExportSpecifier: skip,
  ImportAttribute: skip,

  Identifier(node, context, parent) {
    const probes = parent.type === 'UnaryExpression' && /typeof|delete/.test(parent.operator);
    rewriteName(
      node,
      parent,
      context,
      probes ? 'probe' : parent.type === 'UpdateExpression' ? 'update' : 'read',
    );
  },

  LabeledStatement(node, context) {
    const { labelled } = context.unit;
    labelled.set(node.body, labelled.get(node) ?? node.start);
    visit(node.body, node, context);
  },

  AssignmentExpression(node, context) {
    visitTarget(node.left, node, context, node.operator === '=' ? 'write' : 'update');
    visit(node.right, node, context);
  },

  MemberExpression(node, context, parent) {
    if (node.object.type === 'Super') rewriteSuper(node.object, node, parent, context);
    else visit(node.object, node, context);
    if (node.computed) visit(node.property, node, context);
  },

  CallExpression(node, context, parent) {
    if (node.callee.type === 'Super') rewriteSuper(node.callee, node, parent, context);
    if (!rewriteDirectEval(node, context)) visitChildren(node, context);
  },

  ImportExpression(node, context) {
    visitChildren(node, context);
    if (context.unit.source) context.unit.replaceToken('import', node.start, '$tw_h.importModule');
  },

  Property(node, context) {
    if (node.computed) visit(node.key, node, context);
    visit(node.value, node, context);
    spellOut(node, context);
  },

  ObjectExpression(node, context) {
    visitChildren(node, context);
    if (node.properties.some(isAsyncMethod)) context.unit.wrap(node, '($tw.methods(', '))');
  },
};

const ENDS_IN_SEMICOLON =
  /^(Expression|Return|Throw|Break|Continue|DoWhile|Debugger)Statement|^VariableDeclaration|^ImportDecl/;

export function visit(node: Node, parent: Node, context: Context): void {
  const { unit } = context;
  const rewrite = (rewrites[node.type] ?? visitChildren) as NonNullable<Rewrites['Program']>;
  rewrite(node as NodeOf<'Program'>, context, parent);
  if (unit.source) chargeBuiltIn(node, parent, context);

  // Rewriting can make the next statement start with a parenthesis, which would continue this one.
  if (!ENDS_IN_SEMICOLON.test(node.type) || unit.code[node.end - 1] === ';') return;
  if (!isLoop(parent) || ('body' in parent && parent.body === node))
    unit.edit.appendLeft(node.end, ';');
}
