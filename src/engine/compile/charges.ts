// Charges for built-ins whose work depends on their operands. A method is known only by its name
// here, so each charge looks at the actual values, and is nothing when they are not collections.
import { PER_CHARACTER } from '../language/costs.ts';
import { keyText, quoted, type Node, type NodeOf } from './syntax.ts';
import type { Context, Unit } from './unit.ts';

function table<T>(rows: [names: string, value: T][]): Map<string, T> {
  return new Map(
    rows.flatMap(([names, value]) => names.split(' ').map((name): [string, T] => [name, value])),
  );
}

/** The charge, and its arguments after the result. For `made`: steps per element, and per character. */
const BY_RESULT = table<[charge: string, rates: string]>([
  ['.slice .concat .with .toSpliced .toReversed .reverse .fill .copyWithin', ['made', '.8,0']],
  ['.map .filter', ['made', '2.5,0']],
  ['.flat .flatMap .toArray', ['made', '6,0']],
  ['.split .match Array.from', ['made', '12,0']],
  ['Set Map .union .intersection .difference .symmetricDifference', ['made', '16,0']],
  ['.join .replace .replaceAll .normalize encodeURIComponent', ['made', '0,2']],
  ['.toUpperCase .toLowerCase', ['made', '0,.3']],
  ['JSON.stringify', ['made', `0,${String(PER_CHARACTER.written)}`]],
  ['Object.keys Object.getOwnPropertyNames Reflect.ownKeys', ['listed', '36']],
  ['Object.values Object.entries', ['listed', '100']],
  ['Object.fromEntries', ['copied', '']],
  ['structuredClone', ['cloned', '']],
]);

/** The steps to make a format or a collator, and the arguments with which a call makes a new one. */
const BY_LOCALE = table<[steps: string, count: number]>([
  ['Intl.Collator Intl.NumberFormat', ['6e3', 0]],
  ['Intl.DateTimeFormat', ['6e4', 0]],
  ['.localeCompare', ['5e3', 3]],
  ['.toLocaleString', ['2e4', 2]],
  ['.toLocaleDateString .toLocaleTimeString', ['6e4', 2]],
]);

/** The charge, and how many arguments it needs after the result and the receiver. */
const BY_OPERANDS = table<[charge: string, count: number]>([
  ['.indexOf', ['indexOf', 2]],
  ['.lastIndexOf', ['lastIndexOf', 2]],
  ['.includes', ['includes', 1]],
  ['.shift .unshift', ['shift', 0]],
  ['.splice', ['splice', 1]],
  ['.sort .toSorted', ['sort', 1]],
]);

const TAKES_REGEXP = /^\.(match|matchAll|replace|replaceAll|search|split)$/;
const SPREAD = '2.5,5';

/** Holding the value in a temporary keeps the expression's own name in V8's error messages. */
function through(node: Node, call: string, rest: string, unit: Unit): void {
  unit.wrap(node, `(${unit.temporaryFor(node)}=$tw.${call}((`, `)${rest && `,${rest}`}))`);
}

/** Text that gives an operand's value again, after the call. */
function keep(node: Node, { unit, scope }: Context): string {
  if (node.type === 'Identifier' && scope.find(node.name)?.kind === 'variable') return node.name;
  if (node.type === 'SpreadElement') return '0';
  // Assigning a function would give it the temporary's name.
  if (/Function|Class/.test(node.type)) return '1';
  const temporary = unit.temporaryFor(node);
  unit.wrap(node, `(${temporary}=(`, '))');
  return temporary;
}

/** An optional chain cannot be cut in two, since its short circuit reaches to its end. */
function inChain(node: Node): boolean {
  if (node.type === 'CallExpression') return node.optional || inChain(node.callee);
  return node.type === 'MemberExpression' && (node.optional || inChain(node.object));
}

function mayBeRegExp(node: Node): boolean {
  return node.type === 'Literal'
    ? Boolean(node.regex)
    : !/Function|Class|Template|Spread/.test(node.type);
}

function chargeCall(
  node: NodeOf<'CallExpression' | 'NewExpression'>,
  parent: Node,
  context: Context,
): void {
  const { unit, scope } = context;
  const { callee, arguments: operands } = node;
  const member =
    callee.type === 'MemberExpression' && !callee.computed && node.type === 'CallExpression'
      ? callee
      : undefined;
  const receiver = member?.object;
  if (receiver?.type === 'Super') return;
  const method = member ? `.${keyText(member.property)}` : '';
  const root = callee.type === 'MemberExpression' ? callee.object : callee;
  const global = root.type === 'Identifier' && !scope.find(root.name) ? quoted(callee) : '';
  const first = operands[0]?.type === 'SpreadElement' ? undefined : operands[0];

  if (first && TAKES_REGEXP.test(method) && mayBeRegExp(first)) {
    if (receiver && !inChain(receiver))
      unit.wrap(first, `$tw.countedFor(${keep(receiver, context)},(`, '))');
  } else if (first && global === 'JSON.parse')
    through(first, 'costs.made', `0,${String(PER_CHARACTER.parsed)}`, unit);
  else if (first && global === 'Array.from') through(first, 'costs.reserve', '', unit);
  else if (global === 'Object.assign') {
    for (const source of operands.slice(1))
      if (source.type !== 'SpreadElement') through(source, 'costs.copied', '', unit);
  }
  if (receiver && inChain(receiver)) return;
  if (receiver && method === '.fill' && !operands[1]) through(receiver, 'costs.reserve', '', unit);
  if (receiver && /^\.(test|exec)$/.test(method)) through(receiver, 'counted', '', unit);
  if (inChain(node) && parent.type !== 'ChainExpression') return;

  const byResult = BY_RESULT.get(global) ?? BY_RESULT.get(method);
  const byOperands = BY_OPERANDS.get(method);
  const byLocale = BY_LOCALE.get(global) ?? BY_LOCALE.get(method);
  if (byResult) through(node, `costs.${byResult[0]}`, byResult[1], unit);
  else if (byLocale)
    through(node, 'costs.localized', operands.length < byLocale[1] ? '' : byLocale[0], unit);
  else if (byOperands && receiver) {
    const kept = [receiver, ...operands.slice(0, byOperands[1])].map((operand) =>
      keep(operand, context),
    );
    through(node, `costs.${byOperands[0]}`, kept.join(), unit);
  }
}

function spreads(parts: (Node | null)[]): boolean {
  return parts.some((part) => part?.type === 'SpreadElement');
}

export function chargeBuiltIn(node: Node, parent: Node, context: Context): void {
  const { unit } = context;
  if (node.type === 'CallExpression' || node.type === 'NewExpression')
    chargeCall(node, parent, context);
  else if (node.type === 'ArrayExpression' && spreads(node.elements))
    through(node, 'costs.made', SPREAD, unit);
  else if (node.type === 'ObjectExpression' && spreads(node.properties))
    through(node, 'costs.copied', '', unit);
  else if (
    unit.usesBigInt &&
    'right' in node &&
    'operator' in node &&
    /^[-+*/%]/.test(node.operator)
  )
    through(node, 'costs.calculated', '', unit);
  else if (node.type === 'SpreadElement' && 'arguments' in parent)
    through(node.argument, 'costs.made', SPREAD, unit);
}
