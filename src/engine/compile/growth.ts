// Finds the variables whose values a program makes larger, for the runtime to weigh.
import { childrenOf, keyText, type Node } from './syntax.ts';
import type { Context } from './unit.ts';

const ADDS = /^(push|unshift|splice|set|add)$/;
const MOST_WEIGHED = 8;

function rootOf(node: Node): string | undefined {
  if (node.type === 'MemberExpression') return rootOf(node.object);
  if (node.type === 'CallExpression') return rootOf(node.callee);
  return node.type === 'Identifier'
    ? node.name
    : node.type === 'ThisExpression'
      ? 'this'
      : undefined;
}

function grownBy(node: Node): Node | undefined {
  if (node.type === 'CallExpression' && node.callee.type === 'MemberExpression') {
    return ADDS.test(keyText(node.callee.property)) ? node.callee : undefined;
  }
  if (node.type !== 'AssignmentExpression') return undefined;
  const { left, right, operator } = node;
  const rebuilt =
    /Array|Object|New/.test(right.type) ||
    (right.type === 'CallExpression' && rootOf(right) === rootOf(left));
  const appended =
    operator === '+=' && !(right.type === 'Literal' && typeof right.value === 'number');
  return rebuilt || appended || (left.type === 'MemberExpression' && left.computed)
    ? left
    : undefined;
}

const grownCache = new WeakMap<Node, string[]>();

function grownIn(node: Node): string[] {
  let names = grownCache.get(node);
  if (!names) {
    const target = grownBy(node);
    const own = target && rootOf(target);
    names = [...new Set([...(own ? [own] : []), ...childrenOf(node).flatMap(grownIn)])];
    grownCache.set(node, names);
  }
  return names;
}

/** Those grown inside `node` come first. With `widely`, those grown anywhere in the file follow. */
export function weighable(
  node: Node,
  { unit, scope, lexical }: Context,
  widely: boolean,
): string[] {
  const own = grownIn(node);
  const names = new Set([...own, ...(widely ? grownIn(unit.program) : [])]);
  const readable = (name: string): boolean => {
    const binding = scope.find(name);
    return name === 'this'
      ? !lexical && own.includes(name)
      : binding?.kind === 'variable' && binding.from <= node.start;
  };
  return [...names].filter(readable).slice(0, MOST_WEIGHED);
}
