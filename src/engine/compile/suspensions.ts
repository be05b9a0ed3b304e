// `await`, `yield` and `for await`. The lowered generator yields whatever is to be awaited.
import { quoted, type Node, type NodeOf } from './syntax.ts';
import type { Context } from './unit.ts';

/** The text around an expression that awaits it. The offset names the line in traces. */
function awaiting(offset: number, { unit }: Context): [string, string] {
  return unit.source ? ['(yield $tw.at((', `),${String(offset)}))`] : ['(yield(', '))'];
}

export function rewriteAwait(node: NodeOf<'AwaitExpression'>, context: Context): void {
  const { unit } = context;
  const [before, after] = awaiting(node.start, context);
  unit.hasTopLevelAwait ||= context.within === 'top';
  unit.visit(node.argument, node, context);
  if (context.within === 'top' && !unit.source)
    throw new Error('A library cannot use top-level await.');
  unit.replaceToken('await', node.start, before);
  unit.wrap(node, '', after);
}

export function rewriteYield(node: NodeOf<'YieldExpression'>, context: Context): void {
  const { unit } = context;
  const { argument } = node;
  if (argument) unit.visit(argument, node, context);
  const keywordEnd = node.delegate ? unit.find('*', node.start) + 1 : node.start + 'yield'.length;
  const operand = argument ? '' : 'void 0';

  if (context.within === 'async-generator') {
    const [before, after] = awaiting(node.start, context);
    const label = node.delegate && argument ? `,${JSON.stringify(quoted(argument))}` : '';
    unit.replace(node.start, keywordEnd, `${before}new $tw.Yielded((${operand}`);
    unit.wrap(node, '', `)${label})${after}`);
  } else if (context.probed) {
    unit.replace(
      node.start,
      keywordEnd,
      `$tw_p.resume(yield${node.delegate ? '*' : ' '}$tw_p.suspend((${operand}`,
    );
    unit.wrap(node, '', `),${unit.lineOf(node.start)}))`);
  }
}

/** An async generator awaits what it returns. */
export function rewriteReturn(node: NodeOf<'ReturnStatement'>, context: Context): void {
  if (!node.argument) return;
  context.unit.visit(node.argument, node, context);
  if (context.within === 'async-generator')
    context.unit.wrap(node.argument, ...awaiting(node.start, context));
}

/** Makes the loop a `for…of` over at most one value, and repeats that. See `AsyncLoop`. */
export function lowerForAwait(node: NodeOf<'ForOfStatement'>, context: Context): void {
  const { unit } = context;
  const right: Node = node.right;
  const [before, after] = awaiting(node.left.start, context);
  unit.hasTopLevelAwait ||= context.within === 'top';
  unit.replaceToken('await', node.start, '');
  // `for (async of` is not allowed, though `for await (async of` is.
  if (node.left.type === 'Identifier') unit.wrap(node.left, '(', ')');
  unit.wrap(
    right,
    ` $tw_l.take(${before}$tw_l.record?$tw_l.pull():$tw_l.start((`,
    `),${JSON.stringify(quoted(right))})${after})`,
  );
  unit.wrap(
    { start: unit.labelled.get(node) ?? node.start, end: node.end },
    '{const $tw_l=new $tw.AsyncLoop;try{do ',
    'while($tw_l.more)}catch($tw_e){$tw.caught($tw_e);yield*$tw_l.close(true);throw $tw_e}' +
      'finally{$tw.caught();if($tw_l.open)yield*$tw_l.close(false)}}',
  );
}
