import { parse } from 'acorn';
import { simple } from 'acorn-walk';
import { hash } from 'node:crypto';
import { outputKey, tidyLines } from '../../graders/index.ts';
import type { Program } from '../trace/index.ts';

const MAX_SHUFFLES = 20;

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

/**
 * Enough lines to build any of `outputs`, and the `extra` ones, in an order that is the same on
 * every build and is none of the right answers.
 */
export function shuffledChoices(seed: string, outputs: string[][], extra: string[]): string[] {
  const needed = new Map(tidyLines(extra).map((line) => [line, 1]));
  for (const output of outputs) {
    for (const [line, copies] of Map.groupBy(tidyLines(output), (text) => text)) {
      needed.set(line, Math.max(needed.get(line) ?? 0, copies.length));
    }
  }
  const lines = [...needed].flatMap(([line, count]) => Array<string>(count).fill(line));
  const printed = new Set(tidyLines(outputs.flat()));
  const answers = new Set(outputs.map(outputKey));
  for (let round = 1; ; round++) {
    const shuffled = lines
      .map((line, index) => ({ line, key: hash('sha256', `${seed} ${round} ${index}`) }))
      .sort((a, b) => (a.key < b.key ? -1 : 1))
      .map(({ line }) => line);
    const givesAway = answers.has(outputKey(shuffled.filter((line) => printed.has(line))));
    if (!givesAway || round === MAX_SHUFFLES) return shuffled;
  }
}
