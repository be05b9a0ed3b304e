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

/** Makes a function that lists, without repeats, what `nameOf` says of a node and all below it. */
function collector(nameOf: (node: Node) => string | undefined): (node: Node) => string[] {
  const cache = new WeakMap<Node, string[]>();
  return function collect(node): string[] {
    let names = cache.get(node);
    if (!names) {
      const own = nameOf(node);
      names = [...new Set([...(own ? [own] : []), ...childrenOf(node).flatMap(collect)])];
      cache.set(node, names);
    }
    return names;
  };
}

const grownIn = collector((node) => {
  const target = grownBy(node);
  return target && rootOf(target);
});

const assignedIn = collector((node) =>
  node.type === 'AssignmentExpression' ? quoted(node.left) : undefined,
);

/** As in `tail.next = node; tail = node`. What grows then is a head that the code never mentions. */
function extendsList(node: Node): boolean {
  const targets = assignedIn(node);
  return targets.some((target) => targets.includes(/^(.*)\.\w+$/.exec(target)?.[1] ?? ''));
}

/** Those grown inside `node` come first. With `widely`, those grown anywhere in the file follow. */
export function weighable(
  node: Node,
  { unit, scope, lexical }: Context,
  widely: boolean,
): string[] {
  const own = grownIn(node);
  const reach = widely ? unit.program : node;
  const names = new Set([...own, ...grownIn(reach), ...(extendsList(reach) ? scope.names() : [])]);
  const readable = (name: string): boolean => {
    const binding = scope.find(name);
    return name === 'this'
      ? !lexical && own.includes(name)
      : binding?.kind === 'variable' && binding.from <= node.start;
  };
  return [...names].filter(readable).slice(0, MOST_WEIGHED);
}
