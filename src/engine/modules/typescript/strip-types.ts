// Node runs TypeScript by removing its types, and rejects what would need code to be generated.
// sucrase would generate it, so such syntax is looked for first.
import { transform } from 'sucrase';
import { parse } from 'sucrase/dist/parser/index.js';

interface Token {
  text: string;
  start: number;
  isType: boolean;
}

const CLOSERS: Record<string, string> = { '(': ')', '{': '}' };

/** The tokens between the bracket at `open` and its partner. */
function inside(tokens: Token[], open: number): Token[] {
  const opener = tokens[open]?.text ?? '';
  let end = open + 1;
  for (let depth = 1; depth > 0 && end < tokens.length; end++) {
    const text = tokens[end]?.text;
    depth += Number(text === opener || text === `$${opener}`) - Number(text === CLOSERS[opener]);
  }
  return tokens.slice(open + 1, end - 1);
}

const spell = (tokens: Token[]): string => tokens.map(({ text }) => text).join(' ');

function unsupportedAt(tokens: Token[], index: number): string | undefined {
  const { text, isType } = tokens[index] as Token;
  const before = tokens[index - 1]?.text ?? ';';
  const after = (): string => spell(tokens.slice(index + 1, index + 9));
  if (before === '.' || before === 'declare') return undefined;

  if (text === 'enum' && !isType && /^[\w$]+ \{/.test(after())) return 'enum';
  if (text === 'import' && !isType && /^[\w$]+ =/.test(after())) return 'import equals declaration';
  if (text === 'export' && !isType && after().startsWith('= ')) return 'export assignment';
  if (text === 'constructor' && after().startsWith('(')) {
    const parameters = spell(inside(tokens, index + 1));
    if (/(^|, )(public|private|protected|readonly|override) [\w$]+(?! \[)( |$)/.test(parameters))
      return 'parameter property';
  }
  if (
    (text === 'namespace' || text === 'module') &&
    isType &&
    /^[\w$]+( \. [\w$]+)* \{/.test(after())
  ) {
    const body = spell(
      inside(
        tokens,
        tokens.findIndex((token, at) => at > index && token.text === '{'),
      ),
    );
    if (/(?<!declare )\b(const|let|var|function|class|enum) [\w$*[{]/.test(body))
      return 'namespace declaration';
  }
  if (
    text === '<' &&
    isType &&
    !tokens[index - 1]?.isType &&
    /^([=(,:;]|=>|return)$/.test(before)
  ) {
    const operand = tokens.find((token, at) => at > index && !token.isType);
    if (operand?.text !== '(') return 'angle-bracket type assertion';
  }
  return undefined;
}

/** Throws a `SyntaxError` whose `pos` is the offset at fault. Lines are kept. */
export function stripTypes(source: string): string {
  const tokens = parse(source, false, true, false).tokens.map(({ start, end, isType }) => ({
    text: source.slice(start, end),
    start,
    isType,
  }));
  for (const [index, { start }] of tokens.entries()) {
    const syntax = unsupportedAt(tokens, index);
    if (!syntax) continue;
    const message = `TypeScript ${syntax} is not supported in strip-only mode`;
    throw Object.assign(new SyntaxError(message), { pos: start });
  }
  return transform(source, {
    transforms: ['typescript'],
    disableESTransforms: true,
    keepUnusedImports: true,
  }).code;
}
