// Step counters, at the start of each function and of each round of a loop.
import { weighable } from './growth.ts';
import {
  childrenOf,
  isFunctionNode,
  isLoop,
  keyText,
  quoted,
  type FunctionNode,
  type Node,
  type NodeOf,
} from './syntax.ts';
import type { Context } from './unit.ts';

/** About the nanoseconds that V8's optimised code spends on a node, apart from its children. */
const STEPS: Partial<Record<Node['type'], number>> = {
  BinaryExpression: 0.2,
  UpdateExpression: 0.1,
  AssignmentExpression: 0.2,
  MemberExpression: 0.25,
  CallExpression: 0.6,
  NewExpression: 15,
  ObjectExpression: 18,
  ArrayExpression: 14,
  TemplateLiteral: 70,
  YieldExpression: 15,
};
const CLOSURE_STEPS = 6;
const COMPARISON_STEPS = 12;
const ENTRY_STEPS = 0.7;
const MIN_ROUND_STEPS = 0.3;
const BATCH = 256;
/** A loop that can only spin is hurried to the step limit, since its rounds show nothing. */
const SPIN_ROUND_STEPS = 8000;

/** Built-ins that cost much more than a call whatever their operands, by name. */
const SLOW_CALLS: [RegExp, number][] = [
  [/^(toFixed|toISOString|stringify|parse|replace|replaceAll|match|split)$/, 80],
  [/^(set|add|delete|toString|String|join|padStart|padEnd|repeat|parseFloat|sort)$/, 22],
  [/^(get|has|slice|substring|concat|trim|to(Lower|Upper)Case|localeCompare|parseInt|Number)$/, 12],
  [/^(sin|cos|tan|atan2?|exp|pow|log2|log10|hypot|map|filter|keys|values|entries|shift)$/, 12],
  [/^(push|random|fromCharCode|startsWith|endsWith)$/, 4],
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
    if (/^[%/]/.test(node.operator)) return inner + 1;
    if (node.operator.startsWith('+') && (isText(node.left) || isText(node.right)))
      return inner + 45;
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
  const entry = /^(sort|toSorted)$/.test(calledMethod(parent)) ? COMPARISON_STEPS : ENTRY_STEPS;
  return counter(entry + stepsOf(node.body), node, weighable(node.body, context, false));
}

/** Whether code can neither read the clock nor suspend, so that its steps can be counted late. */
function isTight(node: Node): boolean {
  if (node.type === 'CallExpression') {
    return /^Math\.|\.charCodeAt$/.test(quoted(node.callee)) && node.arguments.every(isTight);
  }
  if (/Await|Yield|New|Tagged|Import|Spread/.test(node.type) || isFunctionNode(node)) return false;
  return childrenOf(node).every((child) => !isLoop(child) && isTight(child));
}

/** `while (true) {}` and `for (;;);`. */
function onlySpins(node: NodeOf<'ForStatement' | 'WhileStatement'>): boolean {
  const { test, body } = node;
  const always = !test || (test.type === 'Literal' && Boolean(test.value));
  const idle =
    body.type === 'EmptyStatement' || (body.type === 'BlockStatement' && body.body.length === 0);
  return always && idle && !('update' in node && node.update);
}

/**
 * Counts a tight loop in batches, by nesting it in a loop that pays. With no call left in the inner
 * loop V8 keeps its numbers unboxed, and a round can cost less than a whole step. Returns false,
 * having done nothing, for any other loop.
 */
export function countInBatches(node: Node, context: Context): boolean {
  const { unit } = context;
  if (node.type !== 'ForStatement' && node.type !== 'WhileStatement') return false;
  if (!unit.source || unit.labelled.has(node) || !isTight(node)) return false;
  const steps = onlySpins(node)
    ? SPIN_ROUND_STEPS
    : Math.max(sum(childrenOf(node)), MIN_ROUND_STEPS);
  const inner = `$tw_k<0;){for($tw_k=${BATCH};--$tw_k>=0${node.test ? '&&' : ''}`;
  if (node.type === 'WhileStatement') {
    unit.replaceToken('while', node.start, `for(;${inner}`);
    unit.wrap(node.body, ';)', '');
  } else {
    unit.replaceToken(';', node.init?.end ?? node.start, `;${inner}`);
    if (node.test) unit.wrap(node.test, '(', ')');
  }
  const pay = counter(steps * BATCH, node, weighable(node, context, false));
  const rest = `$tw_m.fuel-=(${BATCH - 1}-$tw_k)*${Math.round(steps * 8)}>>3`;
  unit.wrap(node, '{let $tw_k=-1;try{', `if($tw_k<0){${pay}}}}finally{if($tw_k>=0)${rest}}}`);
  return true;
}

export function loopCounter(node: Node, context: Context): string {
  if (!context.unit.source) return '';
  return counter(sum(childrenOf(node)), node, weighable(node, context, !isTight(node)));
}
