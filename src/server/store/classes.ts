import type { ClassSettings, ClassSummary } from '../../classroom/protocol.ts';
import { newId } from '../../progress/id.ts';
import { newCode, newToken, tidyCode } from '../secrets.ts';
import type { Database } from './database.ts';

export interface StoredClass extends ClassSettings {
  id: string;
  code: string;
  invitation: string;
}

interface Row {
  id: string;
  code: string;
  invitation: string;
  settings: string;
}

function fromRow(row: Row | undefined): StoredClass | undefined {
  if (!row) return undefined;
  const { settings, ...keys } = row;
  return { ...keys, ...(JSON.parse(settings) as ClassSettings) };
}

function unusedCode(db: Database): string {
  const code = newCode();
  return db.get('SELECT 1 FROM classes WHERE code = ?', code) ? unusedCode(db) : code;
}

export function createClass(db: Database, name: string): string {
  const id = newId();
  const settings: ClassSettings = { name, open: true, count: 'completion', assignments: [] };
  db.run(
    'INSERT INTO classes VALUES (?, ?, ?, ?)',
    id,
    unusedCode(db),
    newToken(),
    JSON.stringify(settings),
  );
  return id;
}

export function findClass(db: Database, id: string): StoredClass | undefined {
  return fromRow(db.get('SELECT * FROM classes WHERE id = ?', id));
}

/** By its short code, as typed, or by its invitation. */
export function findClassByCode(db: Database, code: string): StoredClass | undefined {
  return fromRow(
    db.get('SELECT * FROM classes WHERE code = ? OR invitation = ?', tidyCode(code), code),
  );
}

/** Every class, newest first, or only the one named. */
export function listClasses(db: Database, only: string | null = null): ClassSummary[] {
  return db.all(
    `SELECT id, settings ->> 'name' AS name,
       (SELECT count(*) FROM learners WHERE class_id = classes.id) AS learners
     FROM classes WHERE id = coalesce(?, id) ORDER BY rowid DESC`,
    only,
  );
}

/** Settings that `change` leaves out stay as they are. */
export function changeSettings(db: Database, id: string, change: object): void {
  db.run(
    'UPDATE classes SET settings = json_patch(settings, ?) WHERE id = ?',
    JSON.stringify(change),
    id,
  );
}

export function replaceCode(db: Database, id: string): void {
  db.run(
    'UPDATE classes SET code = ?, invitation = ? WHERE id = ?',
    unusedCode(db),
    newToken(),
    id,
  );
}

export function deleteClass(db: Database, id: string): void {
  db.run('DELETE FROM classes WHERE id = ?', id);
  db.forgetDeleted();
}

/** As JSON, which is `null` when the class has none. */
export function rosterJson(db: Database, id: string): string {
  return (
    db.get<{ body: string }>('SELECT body FROM rosters WHERE class_id = ?', id)?.body ?? 'null'
  );
}

export function saveRoster(db: Database, id: string, roster: object | null): void {
  db.run('INSERT OR REPLACE INTO rosters VALUES (?, ?)', id, JSON.stringify(roster));
  db.forgetDeleted();
}
