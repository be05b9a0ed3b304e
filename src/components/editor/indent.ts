/** Deeper than this, a wrapped line would have no room left on a phone. */
const MAX_INDENT = 12;

/** How many columns a line is indented by, which is where it carries on when it wraps. */
export function indentOf(line = ''): number {
  return Math.min(line.length - line.trimStart().length, MAX_INDENT);
}
