import { GradebookError } from './gradebook-error.ts';
import { decode, DELIMITERS, readTable, type TableRow } from './read-table.ts';
import { COLUMN_PREFIX, fieldOf, FIELDS, fold, type Field } from './roster-columns.ts';
import { idsOf, ROSTER_LIMITS, type Roster, type RosterRow } from './roster.ts';

/** How far down the headings may be, below titles and notes. */
const PREAMBLE_ROWS = 30;
const EMAIL = /^[^\s@<>,;|]+@[^\s@<>,;|]+$/;
const NAMES_SOMEONE: Field[] = ['name', 'lastName', 'email', 'id', 'studentId', 'login'];

/** Reads a Canvas export, a Moodle export or a plain list. Throws a `GradebookError`. */
export function readRoster(bytes: Uint8Array, fileName: string): Roster {
  try {
    return read(bytes);
  } catch (error) {
    if (!(error instanceof GradebookError)) throw error;
    throw new GradebookError(`${fileName} cannot be read as a roster. ${error.message}`);
  }
}

function read(bytes: Uint8Array): Roster {
  if (bytes.length > ROSTER_LIMITS.bytes) {
    throw new GradebookError(`It is over the limit of ${ROSTER_LIMITS.bytes / 1e6} MB.`);
  }
  const text = decode(bytes);
  const layout = findHeadings(text);
  const roster = layout ? readColumns(text, layout) : readBareList(text);
  if (roster.rows.length === 0) throw new GradebookError('It has headings but no learners.');
  if (roster.rows.length > ROSTER_LIMITS.rows) {
    throw new GradebookError(`It has more than ${ROSTER_LIMITS.rows} learners, the limit.`);
  }
  for (const { line, cells, grades } of roster.rows) {
    if ([...Object.values(cells), ...grades].some((cell) => cell.length > ROSTER_LIMITS.cell)) {
      throw new GradebookError(
        `Line ${line} has a cell of over ${ROSTER_LIMITS.cell} characters. Look for a stray quotation mark.`,
      );
    }
  }
  return roster;
}

interface Layout {
  delimiter: string;
  headings: TableRow;
  columns: Map<Field, number>;
}

/** The row and delimiter that give the most known headings. */
function findHeadings(text: string): Layout | undefined {
  const lines = text.split(/\r\n?|\n/, 3 * PREAMBLE_ROWS);
  let best: Layout | undefined;
  for (const delimiter of DELIMITERS) {
    for (const headings of readLeniently(lines, delimiter)) {
      // A learner can be called "Student", but no heading is an address.
      if (headings.cells.some((cell) => EMAIL.test(cell))) break;
      const columns = columnsOf(headings.cells);
      const usable = NAMES_SOMEONE.some((field) => columns.has(field));
      if (usable && columns.size > (best?.columns.size ?? 0))
        best = { delimiter, headings, columns };
    }
  }
  return best;
}

/** Under the wrong delimiter quotes may not balance, which only rules that delimiter out. */
function readLeniently(lines: string[], delimiter: string): TableRow[] {
  for (let count = Math.min(lines.length, PREAMBLE_ROWS); count > 0; count >>= 1) {
    try {
      return readTable(lines.join('\n'), delimiter, count);
    } catch (error) {
      if (!(error instanceof GradebookError)) throw error;
    }
  }
  return [];
}

function columnsOf(headings: string[]): Map<Field, number> {
  const columns = new Map<Field, number>();
  headings.forEach((heading, index) => {
    const field = fieldOf(heading);
    if (field && !columns.has(field)) columns.set(field, index);
  });
  return columns;
}

function formatOf({ headings, columns }: Layout): Roster['format'] {
  const has = (pattern: RegExp): boolean => headings.cells.some((cell) => pattern.test(fold(cell)));
  const canvasNames = has(/^student$/) || columns.has('lastName');
  if (has(/^sis(user|login)id$/) && has(/^section$/)) return 'canvas';
  if (canvasNames && has(/^id$/) && has(/^section$/) && !columns.has('email')) return 'canvas';
  const moodleNames = columns.has('firstName') && columns.has('lastName');
  const moodleOnly = columns.has('institution') || has(/^(idnumber|lastdownloadedfromthiscourse)$/);
  return moodleNames && moodleOnly ? 'moodle' : 'plain';
}

function readColumns(text: string, layout: Layout): Roster {
  const { delimiter, headings, columns } = layout;
  const table = readTable(text, delimiter, ROSTER_LIMITS.rows + 2 * PREAMBLE_ROWS);
  const format = formatOf(layout);
  const earlier = headings.cells.flatMap((heading, index) =>
    format !== 'plain' && fold(heading).startsWith(fold(COLUMN_PREFIX)) ? [{ heading, index }] : [],
  );
  const isPoints = (row: TableRow): boolean =>
    row.cells.some((cell) => fold(cell) === 'pointspossible');
  const points = format === 'canvas' ? table.find(isPoints) : undefined;

  const rows: RosterRow[] = [];
  for (const row of table) {
    if (row.line <= headings.line || row === points) continue;
    if (row.cells.every((cell, index) => cell === headings.cells[index])) continue;
    if (row.cells.slice(headings.cells.length).some(Boolean)) {
      throw new GradebookError(
        `Line ${row.line} has more cells than there are headings on line ${headings.line}. Put quotation marks around a name that holds the separator.`,
      );
    }
    const cells: RosterRow['cells'] = {};
    for (const [field, index] of columns) cells[field] = row.cells[index] ?? '';
    // Canvas's "Manual Posting" and "Muted" rows name nobody, and neither does a rule of dashes.
    if (![...NAMES_SOMEONE, 'firstName' as const].some((field) => fold(cells[field] ?? '')))
      continue;
    const rounded = idsOf({ cells }).find((id) => /^\d([.,]\d+)?E\+\d+$/i.test(id));
    if (rounded) {
      throw new GradebookError(
        `A spreadsheet has rounded the id on line ${row.line} to ${rounded}. Use the export as it was downloaded, or format that column as text.`,
      );
    }
    rows.push({
      line: row.line,
      cells,
      grades: earlier.map(({ index }) => row.cells[index] ?? ''),
    });
  }
  return {
    version: 1,
    format,
    fields: FIELDS.filter((field) => columns.has(field)),
    earlier: earlier.map(({ heading, index }) => ({ heading, points: points?.cells[index] ?? '' })),
    rows,
  };
}

/** A list with no headings: on each line an address and perhaps a name, as in `Name <address>`. */
function readBareList(text: string): Roster {
  const rows: RosterRow[] = [];
  const lines = text.split(/\r\n?|\n/);
  for (const [index, line] of lines.entries()) {
    if (rows.length > ROSTER_LIMITS.rows) break;
    const words = line.split(/[\s,;|<>"]+/).filter(Boolean);
    if (!fold(line)) continue;
    const [email, ...others] = words.filter((word) => EMAIL.test(word));
    const name = words.filter((word) => word !== email).join(' ');
    if (!email || others.length > 0 || /^\d+ | \d{4,}/.test(name)) {
      throw new GradebookError(
        `It has no row of headings that names a column such as Name, Email or ID, and line ${index + 1} is not just a name and one email address. Add the headings above the learners.`,
      );
    }
    rows.push({ line: index + 1, cells: { name, email }, grades: [] });
  }
  if (rows.length === 0) throw new GradebookError('It is empty.');
  return { version: 1, format: 'plain', fields: ['name', 'email'], earlier: [], rows };
}
