// The browser build, since the plain one needs Node's Buffer.
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { GradebookError } from './gradebook-error.ts';

export interface TableRow {
  /** The line that it ends on. */
  line: number;
  cells: string[];
}

export const DELIMITERS = [',', ';', '\t', '|'] as const;

export function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new GradebookError(
      'It is not UTF-8 text. In your spreadsheet, choose Save As and the type "CSV UTF-8".',
    );
  }
}

/** The rows that hold anything, at most `limit` of them, with their cells trimmed. */
export function readTable(text: string, delimiter: string, limit: number): TableRow[] {
  const rows: TableRow[] = [];
  try {
    parse(text.replace(/\r\n?/g, '\n'), {
      delimiter,
      to: limit,
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_records_with_empty_values: true,
      on_record: (record: string[], { lines }) => {
        rows.push({ line: lines, cells: record.map((cell) => cell.replace(/\s+/g, ' ').trim()) });
        return record;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const line = (rows.at(-1)?.line ?? 0) + 1;
    throw new GradebookError(`A quotation mark on or after line ${line} is never closed.`);
  }
  return rows;
}
