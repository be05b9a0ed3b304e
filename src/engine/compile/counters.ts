// Step counters, at the start of each function and of each round of a loop.
import { weighable } from './growth.ts';
import {
  childrenOf,
  isFunctionNode,
  isLoop,
  keyText,
  type FunctionNode,
  type Node,
} from './syntax.ts';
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
};
const CLOSURE_STEPS = 6;
const COMPARISON_STEPS = 6;

/** Built-ins that cost much more than a call whatever their operands, by name. */
const SLOW_CALLS: [RegExp, number][] = [
  [/^(toFixed|toISOString|stringify|parse|replace|replaceAll|match|split)$/, 80],
  [/^(set|add|delete|toString|String|join|padStart|padEnd|repeat|parseFloat|sort)$/, 30],
  [/^(get|has|slice|substring|concat|trim|to(Lower|Upper)Case|localeCompare|parseInt|Number)$/, 12],
  [/^(sin|cos|tan|atan2?|exp|pow|log2|log10|hypot|map|filter|keys|values|entries|shift)$/, 12],
  [/^(push|random|sqrt|fromCharCode|startsWith|endsWith)$/, 4],
];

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
  const method = calledMethod(node);
  const slow = method ? SLOW_CALLS.find(([names]) => names.test(method)) : undefined;
  return inner + (slow?.[1] ?? STEPS[node.type] ?? 0);
}

function sum(nodes: Node[]): number {
  return nodes.reduce((total, node) => total + stepsOf(node), 0);
}

/** Memory is weighed only when the fuel runs out, which costs the usual path nothing. */
function counter(steps: number, node: Node, weighed: string[]): string {
  const test = `if(($tw_m.fuel-=${Math.max(1, Math.round(steps))})<0)`;
  if (weighed.length === 0) return `${test}$tw_m.refuel();`;
  // A variable may not be initialised yet. `refuel` throws a halt again.
  return `${test}{try{$tw.weigh(${node.start},${weighed.join()})}catch{}$tw_m.refuel()}`;
}

function calledMethod(node: Node): string {
  const callee = node.type === 'CallExpression' ? node.callee : undefined;
  if (callee?.type === 'MemberExpression' && !callee.computed) return keyText(callee.property);
  return callee?.type === 'Identifier' ? callee.name : '';
}

export function callCounter(node: FunctionNode, parent: Node, context: Context): string {
  if (!context.unit.source) return '';
  const entry = /^(sort|toSorted)$/.test(calledMethod(parent)) ? COMPARISON_STEPS : 1;
  return counter(entry + stepsOf(node.body), node, weighable(node.body, context, false));
}

export function loopCounter(node: Node, context: Context): string {
  if (!context.unit.source) return '';
  // A loop with no calls grows only what it names. One with calls may grow anything.
  const calls = context.unit.code.slice(node.start, node.end).split('(').length > 2;
  return counter(sum(childrenOf(node)), node, weighable(node, context, calls));
}
