// Step counters, at the start of each function and of each round of a loop.
import { childrenOf, isFunctionNode, isLoop, type FunctionNode, type Node } from './syntax.ts';
import type { Context } from './unit.ts';

/** About the nanoseconds that V8's optimised code spends on a node, apart from its children. */
const STEPS: Partial<Record<Node['type'], number>> = {
  BinaryExpression: 0.3,
  UpdateExpression: 0.3,
  AssignmentExpression: 0.3,
  MemberExpression: 0.5,
  CallExpression: 1,
  NewExpression: 12,
  ObjectExpression: 8,
  ArrayExpression: 8,
  TemplateLiteral: 30,
  YieldExpression: 15,
  ThrowStatement: 0,
};
const CLOSURE_STEPS = 6;

function isText(node: Node): boolean {
  return (
    node.type === 'TemplateLiteral' || (node.type === 'Literal' && typeof node.value === 'string')
  );
}

function stepsOf(node: Node): number {
  if (isFunctionNode(node)) return CLOSURE_STEPS;
  if (isLoop(node)) return 1;
  // Only one branch runs, and the counter cannot know which.
  if (node.type === 'IfStatement' || node.type === 'ConditionalExpression') {
    return (
      stepsOf(node.test) +
      (stepsOf(node.consequent) + (node.alternate ? stepsOf(node.alternate) : 0)) / 2
    );
  }
  const inner = sum(childrenOf(node));
  if (node.type === 'SwitchStatement') return 1 + inner / Math.max(node.cases.length, 1);
  if ('operator' in node && 'right' in node) {
    if (/^[%/]/.test(node.operator)) return inner + 2;
    if (node.operator.startsWith('+') && (isText(node.left) || isText(node.right)))
      return inner + 20;
  }
  return inner + (STEPS[node.type] ?? 0);
}

function sum(nodes: Node[]): number {
  return nodes.reduce((total, node) => total + stepsOf(node), 0);
}

function counter(steps: number): string {
  return `if(($tw_m.fuel-=${String(Math.max(1, Math.round(steps)))})<0)$tw_m.refuel();`;
}

export function callCounter(node: FunctionNode, { unit }: Context): string {
  return unit.source ? counter(1 + stepsOf(node.body)) : '';
}

export function loopCounter(node: Node, { unit }: Context): string {
  return unit.source ? counter(sum(childrenOf(node))) : '';
}
