import { stringify } from 'csv-stringify/browser/esm/sync';
import { NO_SCORE } from '../progress/scores.ts';
import { columnsOf, type Column } from './columns.ts';
import type { Gradebook } from './gradebook.ts';
import { identityColumns } from './identity-columns.ts';
import { FULL_MARKS, marks } from './marks.ts';
import { COLUMN_PREFIX, fold } from './roster-columns.ts';
import type { Roster } from './roster.ts';

/** Moodle's mark for "no grade". Alone in a cell it is no formula, so it needs no escape. */
const MOODLE_NO_GRADE = '-';

function toLine(cells: (string | number)[]): string {
  return stringify([cells], {
    escape_formulas: true,
    // Where a spreadsheet splits on these, an unquoted one would start a cell of its own.
    quoted_match: /[;\t]/,
    cast: {
      // The escape looks only at a cell's first character, and spreadsheets skip spaces.
      string: (value) =>
        value === MOODLE_NO_GRADE ? { value, escape_formulas: false } : value.trimStart(),
    },
  });
}

interface Placed extends Column {
  heading: string;
  points: number;
  /** Its index among the roster's earlier columns, or -1. */
  earlier: number;
}

/** Lines a column up with the one that an earlier import made, so that Canvas updates that one. */
function placeColumn(column: Column, roster: Roster): Placed {
  if (roster.format === 'plain')
    return { ...column, heading: column.title, points: FULL_MARKS, earlier: -1 };
  // Canvas drops a column whose heading holds "Final Score" or the like, in that letter case.
  const title = column.title.replace(/(Current|Final|Override) (Score|Points|Grade)/g, (words) =>
    words.toLowerCase(),
  );
  const heading = `${COLUMN_PREFIX}: ${title}`;
  const earlier = roster.earlier.findIndex(
    (other) => fold(other.heading.replace(/ \((\d+|\p{L}+)\)$/u, '')) === fold(heading),
  );
  const known = roster.format === 'canvas' ? roster.earlier[earlier] : undefined;
  // Canvas takes the last point or comma for the decimal mark.
  const points = Number(known?.points.replace(/[.,\s](?=.*[.,])/g, '').replace(',', '.'));
  return {
    ...column,
    heading: known?.heading ?? heading,
    points: points > 0 ? points : FULL_MARKS,
    earlier,
  };
}

/** One row for each learner, in the form that the roster's own system imports. A line at a time. */
export function* gradesCsv({ roster, graded, count, entries }: Gradebook): Generator<string> {
  const identity = identityColumns(roster);
  const columns = columnsOf(graded, count).map((column) => placeColumn(column, roster));
  yield toLine([...identity, ...columns].map(({ heading }) => heading));
  if (roster.format === 'canvas') {
    yield toLine([
      ...identity.map((_, index) => (index === 0 ? 'Points Possible' : '')),
      // Canvas makes an assignment of every other column.
      ...columns.map(({ counts, points }) => (counts ? points : '(read only)')),
    ]);
  }
  const noGrade = roster.format === 'moodle' ? MOODLE_NO_GRADE : '';
  for (const { row, standing } of entries) {
    const cells = columns.map(({ value, unit, points, earlier }) => {
      const figure = standing && value(standing);
      const before = row.grades[earlier] ?? '';
      // An import would otherwise erase the grade of someone whose file is missing, or an excusal.
      if (figure === null || before.toUpperCase() === 'EX') return before || noGrade;
      return unit === 'share' ? marks(figure, points) : figure;
    });
    yield toLine([...identity.map(({ cell }) => cell(row)), ...cells]);
  }
}

/** One row for each learner and exercise, for a closer look. No LMS imports it. */
export function* exercisesCsv({ roster, graded, entries }: Gradebook): Generator<string> {
  const identity = identityColumns(roster);
  const yes = (value: boolean): string => (value ? 'yes' : 'no');
  const time = (at?: number): string => (at === undefined ? '' : new Date(at).toISOString());
  yield toLine([
    ...identity.map(({ heading }) => heading),
    ...['Chapter', 'Exercise', 'Attempts', 'First attempt', 'First answered at', 'Passed'],
    ...['Passed at', 'Late', 'Hints', 'Solution viewed'],
  ]);
  for (const { row, standing } of entries) {
    if (!standing) continue;
    const who = identity.map(({ cell }) => cell(row));
    for (const { slug, exercises } of graded.chapters) {
      for (const id of exercises) {
        const score = standing.exercises.get(id) ?? NO_SCORE;
        yield toLine([
          ...who,
          ...[slug, id, score.answers, score.answers > 0 ? marks(score.firstScore) : ''],
          ...[time(score.firstAt), yes(score.passed), time(score.passedAt)],
          ...[yes(standing.late.has(id)), score.hints, yes(score.viewedSolution)],
        ]);
      }
    }
  }
}
