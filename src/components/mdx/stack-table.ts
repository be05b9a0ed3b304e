import { escapeAttribute } from 'entities';
import { textOf } from './text-of.ts';

/** Past this many characters in its longest row, three columns leave a phone a word a line. */
const MOST_CHARACTERS = 75;

const ROW = /<tr>.*?<\/tr>/gs;
const CELL = /<t[dh]\b.*?<\/t[dh]>/gs;

/**
 * A Markdown table's rows with each cell labelled by its column, for a phone to set one under
 * another. Undefined when the table fits a phone as it is, or its first column names no row.
 */
export function stackTable(html: string): string | undefined {
  const rows = (html.match(ROW) ?? []).map((row) => (row.match(CELL) ?? []).map(textOf));
  const [headings = []] = rows;
  const fits = headings.length < 3 || rows.every((row) => row.join('').length <= MOST_CHARACTERS);
  const named = new Set(rows.map(([first]) => first)).size === rows.length;
  if (fits || !named) return undefined;
  return html.replace(ROW, (row) => {
    let column = 0;
    return row.replace(CELL, (cell) => {
      const label = escapeAttribute(headings[column++] ?? '');
      return cell.replace('<td', () => `<td data-label="${label}"`);
    });
  });
}
