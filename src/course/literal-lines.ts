import { parse } from 'acorn';
import { simple } from 'acorn-walk';
import type { Program } from '../trace/index.ts';

/** What each `console.log('…')` in the program would print, whether or not it is reached. */
export function literalLines({ files }: Program): string[] {
  const lines: string[] = [];
  for (const [name, text] of Object.entries(files)) {
    if (!/\.[cm]js$/.test(name)) continue;
    const sourceType = name.endsWith('.mjs') ? 'module' : 'commonjs';
    simple(parse(text, { ecmaVersion: 'latest', sourceType }), {
      CallExpression({ callee, arguments: [first, second] }) {
        if (text.slice(callee.start, callee.end) !== 'console.log' || second) return;
        if (first?.type === 'Literal' && typeof first.value === 'string') lines.push(first.value);
      },
    });
  }
  return lines;
}
