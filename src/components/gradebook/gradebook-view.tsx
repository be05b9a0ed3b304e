import type { JSX } from 'preact';
import { inSlices, type Work } from '../../explain/slices.ts';
import { columnsOf, GRADE } from '../../gradebook/columns.ts';
import type { Gradebook, Note } from '../../gradebook/gradebook.ts';
import { marks } from '../../gradebook/marks.ts';
import { nameOf } from '../../gradebook/roster.ts';
import { exercisesCsv, gradesCsv } from '../../gradebook/write-csv.ts';
import { useAction } from '../class/use-action.tsx';
import { download } from '../site/download.ts';
import './gradebook.css';
import { useFirst } from './use-first.tsx';

const FORMATS = {
  canvas: [
    'Download for Canvas',
    'In Canvas, open Grades and choose Import. Only the figure that counts and the exam become assignments.',
  ],
  moodle: [
    'Download for Moodle',
    'In Moodle, open Grades, Import, CSV file. Identify users by email address, and map only the columns that you want.',
  ],
  plain: [
    'Download the grades',
    'Figures are out of 100. Late, hints and solutions are counted, and take nothing off.',
  ],
} as const;

const NOTE_HEADINGS: Record<Note['kind'], string> = {
  unmatched: 'Not graded',
  duplicate: 'Duplicates',
  'left-out': 'Left out',
  guessed: 'Matched by a guess',
  missing: 'Handed in nothing',
};

/** Encoded as it goes, since a large class's second file has 100,000 lines. */
function* fileOf(start: string, lines: Iterable<string>): Work<Blob> {
  const parts: Blob[] = [];
  let text = start;
  for (const line of lines) {
    text += line;
    if (text.length > 100_000) {
      parts.push(new Blob([text]));
      text = '';
    }
    yield;
  }
  return new Blob([...parts, text]);
}

/** The grades, what to check first, and the files. The page and the class dashboard share it. */
export function GradebookView({
  gradebook,
  fileName,
}: {
  gradebook: Gradebook;
  fileName: string;
}): JSX.Element {
  const { format } = gradebook.roster;
  const [action, advice] = FORMATS[format];
  const saving = useAction();
  // Excel needs the byte-order mark to read accents, and Canvas's first heading must not have it.
  const save = (suffix: string, lines: Iterable<string>, mark: boolean): void =>
    saving.run(async () => {
      const csv = await inSlices(fileOf(mark ? '\uFEFF' : '', lines));
      download(`${fileName}-${suffix}.csv`, csv, 'text/csv');
    });
  const notes = Object.groupBy(gradebook.notes, ({ kind }) => kind);
  return (
    <div class="stack">
      {(Object.keys(NOTE_HEADINGS) as Note['kind'][]).map(
        (kind) => notes[kind] && <Notes key={kind} kind={kind} notes={notes[kind]} />,
      )}
      <div class="row">
        <button
          type="button"
          class="button primary"
          aria-disabled={saving.busy}
          onClick={() => save('grades', gradesCsv(gradebook), format === 'plain')}
        >
          {action}
        </button>
        <button
          type="button"
          class="button"
          aria-disabled={saving.busy}
          onClick={() => save('exercises', exercisesCsv(gradebook), true)}
        >
          Download one row per exercise
        </button>
      </div>
      {saving.problem}
      <p class="muted small">{advice}</p>
      <Preview gradebook={gradebook} />
    </div>
  );
}

function Notes({ kind, notes }: { kind: Note['kind']; notes: Note[] }): JSX.Element {
  const [shown, more] = useFirst(notes, 20);
  const routine = kind === 'missing';
  return (
    <details
      class={routine ? 'notice gradebook-notes' : 'notice warning gradebook-notes'}
      open={!routine}
    >
      <summary>
        {NOTE_HEADINGS[kind]} ({notes.length})
      </summary>
      <ul>
        {shown.map(({ message }) => (
          <li>{message}</li>
        ))}
      </ul>
      {more}
    </details>
  );
}

function Preview({ gradebook }: { gradebook: Gradebook }): JSX.Element {
  const all = columnsOf(gradebook.graded, gradebook.count);
  // The totals are what one looks for, and would otherwise be far off to the right.
  const chapterColumns = 2 * gradebook.graded.chapters.length;
  const columns = [...all.slice(chapterColumns), ...all.slice(0, chapterColumns)].sort(
    (a, b) => Number(b.title === GRADE) - Number(a.title === GRADE),
  );
  const [entries, more] = useFirst(gradebook.entries, 30);
  return (
    <>
      <div class="table-scroll" role="region" aria-label="Grades" tabIndex={0}>
        <table class="table pinned gradebook-table">
          <thead>
            <tr>
              <th scope="col">Learner</th>
              {columns.map(({ title }) => {
                const [, name = title, figure] = /^(.*) - (.*)$/.exec(title) ?? [];
                return (
                  <th scope="col" class="number">
                    {name} {figure && <small>{figure}</small>}
                  </th>
                );
              })}
            </tr>
          </thead>
          <tbody>
            {entries.map(({ row, standing }) => (
              <tr key={row.line}>
                <th scope="row">{nameOf(row)}</th>
                {columns.map(({ value, unit }) => {
                  const figure = standing && value(standing);
                  return (
                    <td class="number">
                      {figure === null ? '–' : unit === 'share' ? marks(figure) : figure}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {more}
    </>
  );
}
