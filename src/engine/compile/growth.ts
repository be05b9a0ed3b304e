// Finds the variables whose values a program makes larger, for the runtime to weigh.
import { childrenOf, keyText, quoted, type Node } from './syntax.ts';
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

/** What a node, with all below it, does to variables. */
interface Changes {
  grown: Set<string>;
  /** The targets of assignments, as written. */
  assigned: Set<string>;
}

function gather(node: Node, changes: Changes): Changes {
  const target = grownBy(node);
  const root = target && rootOf(target);
  if (root) changes.grown.add(root);
  if (node.type === 'AssignmentExpression') changes.assigned.add(quoted(node.left));
  for (const child of childrenOf(node)) gather(child, changes);
  return changes;
}

interface Growth {
  names: string[];
  /** As in `tail.next = node; tail = node`. What grows then is a head that the code never mentions. */
  extendsList: boolean;
}

const known = new WeakMap<Node, Growth>();

function growthIn(node: Node): Growth {
  let growth = known.get(node);
  if (!growth) {
    const { grown, assigned } = gather(node, { grown: new Set(), assigned: new Set() });
    const extendsList = [...assigned].some((target) =>
      assigned.has(/^(.*)\.\w+$/.exec(target)?.[1] ?? ''),
    );
    known.set(node, (growth = { names: [...grown], extendsList }));
  }
  return growth;
}

/** Those grown inside `node` come first. With `widely`, those grown anywhere in the file follow. */
export function weighable(
  node: Node,
  { unit, scope, lexical }: Context,
  widely: boolean,
): string[] {
  const own = growthIn(node).names;
  const reach = growthIn(widely ? unit.program : node);
  const names = new Set([...own, ...reach.names, ...(reach.extendsList ? scope.names() : [])]);
  const readable = (name: string): boolean => {
    const binding = scope.find(name);
    return name === 'this'
      ? !lexical && own.includes(name)
      : binding?.kind === 'variable' && binding.from <= node.start;
  };
  return [...names].filter(readable).slice(0, MOST_WEIGHED);
}
