import * as z from 'zod/mini';
import { FIELDS } from './roster-columns.ts';

export const ROSTER_LIMITS = { bytes: 10_000_000, rows: 10_000, cell: 500 } as const;

const cell = z.string().check(z.maxLength(ROSTER_LIMITS.cell));

const rowSchema = z.object({
  /** Its line in the file, for messages. */
  line: z.int(),
  cells: z.partialRecord(z.enum(FIELDS), cell),
  /** What the export held in each of the roster's `earlier` columns. */
  grades: z.array(cell).check(z.maxLength(1_000)),
});

/** Who is in a class. It keeps no grades but those of an earlier import from this course. */
export const rosterSchema = z.object({
  version: z.literal(1),
  format: z.enum(['canvas', 'moodle', 'plain']),
  fields: z.array(z.enum(FIELDS)).check(z.maxLength(FIELDS.length)),
  /** Our own columns, where the export already has them. */
  earlier: z.array(z.object({ heading: cell, points: cell })).check(z.maxLength(1_000)),
  rows: z.array(rowSchema).check(z.maxLength(ROSTER_LIMITS.rows)),
});

export type Roster = z.infer<typeof rosterSchema>;
export type RosterRow = z.infer<typeof rowSchema>;

export function nameOf({ cells }: RosterRow): string {
  const parts = [cells.firstName, cells.lastName].filter(Boolean).join(' ');
  return [cells.name, parts, cells.email, ...idsOf({ cells })].find(Boolean) ?? '';
}

/** Canvas has no email column, but its login is often one. */
export function emailsOf({ cells }: Pick<RosterRow, 'cells'>): string[] {
  return [cells.email, cells.login].filter((value): value is string => !!value?.includes('@'));
}

/** The ids that a learner may know as theirs, the likeliest first. */
export function idsOf({ cells }: Pick<RosterRow, 'cells'>): string[] {
  return [cells.studentId, cells.login, cells.id].filter((value): value is string => !!value);
}
