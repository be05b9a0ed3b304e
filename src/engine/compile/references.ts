// Names, `this` and `super`: where lowering or the realm changes what they must mean.
import { isCallee, type Node, type NodeOf } from './syntax.ts';
import type { Context, Lexical } from './unit.ts';

export type Use = 'read' | 'write' | 'update' | 'probe';

/** These cannot be changed or removed, so the host's are the program's. */
const CONSTANTS = new Set(['undefined', 'NaN', 'Infinity']);

function lexical(name: Lexical, context: Context, argument = ''): string {
  context.lexical?.add(name);
  return `this.$tw_${name}(${argument})`;
}

/** Sloppy code may call a variable `yield`, which the generator that it is lowered to may not. */
export function renameYield(node: NodeOf<'Identifier'>, { unit }: Context): void {
  if (node.name === 'yield') unit.wrap(node, '$tw_', '');
}

export function rewriteName(
  node: NodeOf<'Identifier'>,
  parent: Node,
  context: Context,
  use: Use,
): void {
  const { unit } = context;
  const { name } = node;
  const kind = context.scope.find(name)?.kind;
  const text = JSON.stringify(name);
  const reads = use === 'read' || use === 'probe';

  if (kind === 'arguments' && context.lexical && reads) {
    unit.replace(node.start, node.end, `(${lexical('arguments', context)})`);
  } else if (kind && name === 'yield') renameYield(node, context);
  else if (kind === 'self' && reads) unit.wrap(node, '(0,', '.outer)');
  else if (!unit.source) return;
  else if (kind === 'import') {
    if (isCallee(node, parent)) unit.wrap(node, '(0,$tw_i.', ')');
    else unit.wrap(node, reads ? '$tw_i.' : '$tw.constants.', '');
  } else if (kind || CONSTANTS.has(name)) return;
  else if (context.withNames) context.withNames.add(name);
  else if (use === 'read') unit.wrap(node, '($tw_g.', `??$tw.read($tw_g,${text}))`);
  else if (use === 'probe' || (use === 'write' && !context.strict)) unit.wrap(node, '$tw_g.', '');
  else unit.wrap(node, `$tw.holder($tw_g,${text}).`, '');
}

/** Visits what is declared (`use` undefined) or assigned to. */
export function visitTarget(node: Node, parent: Node, context: Context, use?: Use): void {
  const { unit } = context;
  switch (node.type) {
    case 'Identifier':
      if (use) rewriteName(node, parent, context, use);
      else renameYield(node, context);
      return;
    case 'ObjectPattern':
    case 'ArrayPattern':
      for (const part of 'elements' in node ? node.elements : node.properties)
        if (part) visitTarget(part, node, context, use);
      return;
    case 'Property':
      if (node.computed) unit.visit(node.key, node, context);
      visitTarget(node.value, node, context, use);
      spellOut(node, context);
      return;
    case 'AssignmentPattern':
      visitTarget(node.left, node, context, use);
      unit.visit(node.right, node, context);
      return;
    case 'RestElement':
      visitTarget(node.argument, node, context, use);
      return;
    default:
      unit.visit(node, parent, context);
  }
}

/** Turns `{ name }` into `{ name: name }` when the value may have been rewritten. */
export function spellOut(property: NodeOf<'Property'>, { unit, scope }: Context): void {
  if (!property.shorthand || property.key.type !== 'Identifier') return;
  const { name } = property.key;
  const kind = scope.find(name)?.kind;
  if (kind ? kind !== 'variable' || name === 'yield' : unit.source)
    unit.wrap(property, `${name}:`, '');
}

function thisText(context: Context): string {
  return context.sloppyThis && context.unit.source ? '$tw_s(this)' : 'this';
}

export function rewriteThis(node: Node, context: Context): void {
  const text = context.lexical ? lexical('this', context) : thisText(context);
  if (text !== 'this') context.unit.replace(node.start, node.end, `(${text})`);
}

/** `user` is the member expression or call that starts with `super`. */
export function rewriteSuper(node: Node, user: Node, userParent: Node, context: Context): void {
  if (!context.lexical) return;
  const text =
    user.type === 'CallExpression'
      ? lexical('construct', context).slice(0, -2)
      : lexical('super', context, String(isCallee(user, userParent)));
  context.unit.replace(node.start, node.end, text);
}

export function rewriteMeta(node: NodeOf<'MetaProperty'>, context: Context): void {
  const { unit } = context;
  if (node.meta.name === 'import') {
    if (unit.source) unit.replace(node.start, node.end, '$tw_h.meta');
  } else if (context.lexical) unit.replace(node.start, node.end, `(${lexical('target', context)})`);
}

/** The object that an outermost async arrow's lowered body gets as its `this`. */
export function lexicalRecord(used: Set<Lexical>, context: Context): string {
  const members: Record<Lexical, string> = {
    this: `()=>${thisText(context)}`,
    arguments: '()=>arguments',
    target: '()=>new.target',
    super: 'call=>$tw.superProxy(key=>super[key],(key,value)=>{super[key]=value},call?this:void 0)',
    construct: '(...values)=>super(...values)',
  };
  return used.size > 0
    ? `{${[...used].map((name) => `$tw_${name}:${members[name]}`).join()}}`
    : 'void 0';
}

export function rewriteWith(node: NodeOf<'WithStatement'>, context: Context): void {
  const { unit } = context;
  const withNames = context.withNames ?? new Set<string>();
  unit.visit(node.object, node, context);
  unit.visit(node.body, node, { ...context, withNames });
  if (unit.source && !context.withNames) {
    unit.wrap(node, `with($tw.freeScope($tw_g,${JSON.stringify([...withNames])}))`, '');
  }
}

/** A direct `eval` stays the host's, so that it sees local variables, and is given compiled text. */
export function rewriteDirectEval(node: NodeOf<'CallExpression'>, context: Context): boolean {
  const { unit } = context;
  const { source, compileEval } = unit;
  const [code] = node.arguments;
  const direct = node.callee.type === 'Identifier' && node.callee.name === 'eval' && !node.optional;
  if (!direct || context.scope.find('eval') || !source || !compileEval) return false;
  if (!code || code.type === 'SpreadElement') return false;
  for (const argument of node.arguments) unit.visit(argument, node, context);
  const index = source.evals.push((text) => compileEval(text, context)) - 1;
  unit.wrap(code, `$tw_f.evals[${String(index)}]((`, '))');
  return true;
}
