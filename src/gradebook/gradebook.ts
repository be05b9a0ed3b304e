import { mergeProgress } from '../progress/merge.ts';
import type { Attempt, Learner } from '../schemas/index.ts';
import { findClashes, findRepeats, identityKeys, matcher } from './match.ts';
import { gradedPart, type Count, type Graded, type Outline, type Plan } from './outline.ts';
import { fold } from './roster-columns.ts';
import { nameOf, type Roster, type RosterRow } from './roster.ts';
import { standingOf, type Standing } from './standing.ts';

/** One learner's work, from a progress file or a class. */
export interface Work {
  /** What a message calls it: the file's name, or the learner's. */
  source: string;
  learner: Learner;
  attempts: Attempt[];
}

/** Something that the instructor should look at before handing in grades. */
export interface Note {
  kind: 'unmatched' | 'duplicate' | 'guessed' | 'missing' | 'left-out';
  message: string;
}

export interface Gradebook {
  roster: Roster;
  graded: Graded;
  count: Count;
  /**
   * In roster order. `standing` is null for a learner who handed nothing in. It is worked out at
   * each reading, so that a page pays only for the rows that it shows.
   */
  entries: { row: RosterRow; readonly standing: Standing | null }[];
  notes: Note[];
}

export function makeGradebook(
  roster: Roster,
  works: Work[],
  outline: Outline,
  plan: Plan,
): Gradebook {
  const notes: Note[] = [];
  const rows = usableRows(roster, notes);
  const placed = place(works, rows, notes);
  const graded = gradedPart(outline, plan.assignments);
  const entries = rows.map((row) => {
    const own = placed.get(row);
    if (!own) {
      notes.push({ kind: 'missing', message: `No work was found for ${describeRow(row)}.` });
      return { row, standing: null };
    }
    if (own.length > 1) {
      const sources = own.map(({ source }) => source).join(', ');
      const message = `${describeRow(row)} has ${own.length} sets of work: ${sources}. They are combined, and each answer counts once.`;
      notes.push({ kind: 'duplicate', message });
    }
    return {
      row,
      get standing() {
        const { attempts } = mergeProgress(...own.map(({ attempts }) => ({ attempts })));
        return standingOf(attempts, graded, plan.count);
      },
    };
  });
  return { roster, graded, count: plan.count, entries, notes };
}

/** Stands in for a roster, with one row for each person who handed in work. */
export function rosterOf(works: Work[]): Roster {
  const fields = ['name', 'email', 'studentId'] as const;
  const rows: RosterRow[] = [];
  const seen = new Map<string, RosterRow>();
  for (const { learner } of works) {
    const given = identityKeys(learner);
    const keys = given.length > 0 ? given : [fold(learner.name ?? '')].filter(Boolean);
    if (keys.length === 0) continue;
    const known = keys.map((key) => seen.get(key)).find(Boolean);
    const row = known ?? { line: rows.length + 2, cells: {}, grades: [] };
    if (!known) rows.push(row);
    for (const key of keys) seen.set(key, row);
    for (const field of fields) {
      if (!row.cells[field]) row.cells[field] = learner[field]?.trim() ?? '';
    }
  }
  return { version: 1, format: 'plain', fields: [...fields], earlier: [], rows };
}

function describeRow(row: RosterRow): string {
  return `${nameOf(row)} (roster line ${row.line})`;
}

function usableRows(roster: Roster, notes: Note[]): RosterRow[] {
  const repeats = findRepeats(roster.rows);
  for (const [row, first] of repeats) {
    const message = `${describeRow(row)} repeats line ${first.line}, and is listed once.`;
    notes.push({ kind: 'duplicate', message });
  }
  // Moodle gives the grades of a row with an empty key to the learner in the row above.
  const key = (['email', 'studentId', 'login'] as const).find((field) =>
    roster.fields.includes(field),
  );
  const rows = roster.rows.filter((row) => {
    if (repeats.has(row)) return false;
    if (roster.format !== 'moodle' || !key || row.cells[key]) return true;
    const message = `${describeRow(row)} is left out: Moodle cannot place a row with no ${key === 'email' ? 'email address' : 'id'}.`;
    notes.push({ kind: 'left-out', message });
    return false;
  });
  for (const clash of findClashes(rows)) {
    const message = `${listRows(clash.rows)} share "${clash.value}".`;
    notes.push({ kind: 'duplicate', message });
  }
  return rows;
}

function listRows(rows: RosterRow[]): string {
  const more = rows.length > 3 ? ` and ${rows.length - 3} more` : '';
  return rows.slice(0, 3).map(describeRow).join(' and ') + more;
}

const GUESSES = {
  name: 'name alone',
  login: 'the part of the email before the @',
  id: 'id alone, under another name',
};

function place(works: Work[], rows: RosterRow[], notes: Note[]): Map<RosterRow, Work[]> {
  const match = matcher(rows);
  const matches = works.map((work) => ({ work, found: match(work.learner) }));
  const certain = new Set(
    matches.map(({ found }) => (found.row && !found.guess ? found.row : null)),
  );
  const placed = new Map<RosterRow, Work[]>();
  for (const { work, found } of matches) {
    // A guess must not add a namesake's answers to those of someone who is known for sure.
    if (!found.row || (found.guess && certain.has(found.row))) {
      notes.push({
        kind: 'unmatched',
        message: whyUnmatched(work, found.row ? [found.row] : found.candidates),
      });
      continue;
    }
    if (found.guess) {
      const message = `${work.source} was matched to ${describeRow(found.row)} by ${GUESSES[found.guess]}.`;
      notes.push({ kind: 'guessed', message });
    }
    placed.set(found.row, [...(placed.get(found.row) ?? []), work]);
  }
  return placed;
}

function whyUnmatched({ source, learner }: Work, candidates: RosterRow[]): string {
  const given = [learner.name, learner.email, learner.studentId].filter((value) => value?.trim());
  if (given.length === 0) {
    return `${source} is not graded: it names nobody. Ask for it to be exported again with a name and an email or student id.`;
  }
  const who = given.join(', ');
  return candidates.length > 0
    ? `${source} is not graded: "${who}" is not enough to be sure of ${listRows(candidates)}.`
    : `${source} is not graded: "${who}" is not on the roster.`;
}
