import { expect, it } from 'vitest';
import { stackTable } from './stack-table.ts';

const row = (tag: string, cells: string[]) =>
  `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join('\n')}</tr>`;
const table = (headings: string[], cells: string[]) =>
  `<thead>${row('th', headings)}</thead><tbody>${row('td', cells)}</tbody>`;
const WORDY = 'word '.repeat(20);

it('labels each cell of a wordy table with the text of its heading', () => {
  const html = stackTable(
    table(['Call', '<code>"a" &amp; $&amp;</code>', 'Why'], ['x', 'y', WORDY]),
  );
  expect(html?.match(/(?<=data-label=")[^"]*/g)).toEqual([
    'Call',
    '&quot;a&quot; &amp; $&amp;',
    'Why',
  ]);
});

it('leaves a table of two columns, or of short cells', () => {
  expect(stackTable(table(['a', 'b'], ['x', WORDY]))).toBeUndefined();
  expect(stackTable(table(['a', 'b', 'c'], ['x', 'y', 'z']))).toBeUndefined();
});

it('leaves a table whose first column repeats, and so cannot head a row', () => {
  const low = row('td', ['Low', 'y', WORDY]);
  expect(stackTable(row('th', ['Delay', 'b', 'c']) + low + low)).toBeUndefined();
});
