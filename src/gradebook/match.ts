import type { Learner } from '../schemas/index.ts';
import { fold } from './roster-columns.ts';
import { emailsOf, idsOf, nameOf, type RosterRow } from './roster.ts';

export type Match =
  /** `guess` is set unless an email was equal, or an id that the name does not contradict. */
  | { row: RosterRow; guess?: 'login' | 'name' | 'id' }
  /** With candidates, what the learner gave points at different people. */
  | { row?: undefined; candidates: RosterRow[] };

const emailKey = (email: string): string => email.normalize('NFKC').trim().toLowerCase();

/** Spreadsheets drop a numeric id's leading zeros, and may add a decimal one. */
const idKey = (id: string): string => emailKey(id).replace(/^0*([1-9]\d*)(\.0+)?$/, '$1');

/** Equal for "One, Learner" and "Learner One". */
const nameKey = (name: string): string =>
  name
    .split(/[\s,]+/)
    .map(fold)
    .filter(Boolean)
    .sort()
    .join(' ');

const sharesWord = (a: string, b: string): boolean =>
  !new Set(nameKey(a).split(' ')).isDisjointFrom(new Set(nameKey(b).split(' ')));

const isNamed = ({ cells }: RosterRow): boolean =>
  [cells.name, cells.firstName, cells.lastName].some(Boolean);

/** What makes two learners the same person. A name alone does not. */
export function identityKeys({ email, studentId }: Learner): string[] {
  const given = [email, studentId].filter((value): value is string => !!value?.trim());
  return given.map(idKey);
}

function indexBy(rows: RosterRow[], keys: (row: RosterRow) => string[]): Map<string, RosterRow[]> {
  const index = new Map<string, RosterRow[]>();
  for (const row of rows) {
    for (const key of new Set(keys(row))) {
      const listed = index.get(key);
      if (listed) listed.push(row);
      else if (key) index.set(key, [row]);
    }
  }
  return index;
}

/** Gives a function that finds a learner's row in constant time. */
export function matcher(rows: RosterRow[]): (learner: Learner) => Match {
  const byEmail = indexBy(rows, (row) => emailsOf(row).map(emailKey));
  // One index each, since a learner's student number may be another's internal Canvas id.
  const byId = (['studentId', 'login', 'id'] as const).map((field) =>
    indexBy(rows, ({ cells }) => [idKey(cells[field] ?? '')]),
  );
  const byLogin = indexBy(rows, ({ cells }) => [emailKey(cells.login ?? '')]);
  const byName = indexBy(rows, (row) => [nameKey(nameOf(row))]);
  const findId = (id: string): RosterRow[] =>
    byId.map((index) => index.get(idKey(id))).find(Boolean) ?? [];

  return ({ name = '', email = '', studentId = '' }) => {
    const found = [email, studentId]
      .map((given) => byEmail.get(emailKey(given)) ?? findId(given))
      .filter((candidates) => candidates.length > 0);
    const namesakes = byName.get(nameKey(name)) ?? [];
    if (found.length > 0) {
      const [row, ...others] = found.reduce((a, b) => a.filter((row) => b.includes(row)));
      if (!row || others.length > 0) return { candidates: [...new Set(found.flat())] };
      const byAddress = [email, studentId].some((given) => byEmail.has(emailKey(given)));
      if (byAddress || namesakes.includes(row) || !name.trim() || !isNamed(row)) return { row };
      // Ids run in sequence, so one wrong digit is often a classmate's.
      if (namesakes.length > 0) return { candidates: [row, ...namesakes] };
      return sharesWord(name, nameOf(row)) ? { row } : { row, guess: 'id' };
    }

    const [login] = byLogin.get(emailKey(email).split('@')[0] ?? '') ?? [];
    if (login && (!name.trim() || namesakes.includes(login))) return { row: login, guess: 'login' };

    const [row] = namesakes;
    if (!row || namesakes.length > 1) return { candidates: namesakes };
    // A different email or student id is likelier a different person than a slip.
    const contradicted =
      (email.trim() && emailsOf(row).length > 0) || (studentId.trim() && idsOf(row).length > 0);
    return contradicted ? { candidates: [] } : { row, guess: 'name' };
  };
}

/** Maps each row that lists a person again to the row that listed them first. */
export function findRepeats(rows: RosterRow[]): Map<RosterRow, RosterRow> {
  const seen = new Map<string, RosterRow>();
  const repeats = new Map<RosterRow, RosterRow>();
  for (const row of rows) {
    const keys = [...emailsOf(row), ...idsOf(row)].map(idKey);
    const key = [nameKey(nameOf(row)), ...keys].join('\n');
    const first = seen.get(key);
    if (first && keys.length > 0) repeats.set(row, first);
    else seen.set(key, row);
  }
  return repeats;
}

/** Different rows that share an email or an id, so that work under it cannot be placed. */
export function findClashes(rows: RosterRow[]): { value: string; rows: RosterRow[] }[] {
  const indexes = [
    indexBy(rows, (row) => emailsOf(row).map(emailKey)),
    ...(['studentId', 'id'] as const).map((field) =>
      indexBy(rows, ({ cells }) => [idKey(cells[field] ?? '')]),
    ),
  ];
  return indexes
    .flatMap((index) => [...index])
    .flatMap(([value, sharing]) => (sharing.length > 1 ? [{ value, rows: sharing }] : []));
}
