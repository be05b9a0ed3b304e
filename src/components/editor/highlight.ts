import { highlightCode } from '@lezer/highlight';
import { parser } from '@lezer/javascript';
import { tokenClasses } from './token-classes.ts';

/** A run of text and its class. */
export type Token = [text: string, className: string];

/** Splits JavaScript into lines of tokens, for code that did not exist when the site was built. */
export function highlightLines(code: string): Token[][] {
  const lines: Token[][] = [[]];
  highlightCode(
    code,
    parser.parse(code),
    tokenClasses,
    (text, className) => lines.at(-1)?.push([text, className]),
    () => lines.push([]),
  );
  return lines;
}
