import { newId } from '../../progress/id.ts';
import { hashToken, newToken } from '../secrets.ts';
import type { Database } from './database.ts';

/** With no class, an instructor. Returns the token, which cannot be read back later. */
export function addStaff(db: Database, classId: string | null, name = ''): string {
  const token = newToken();
  db.run('INSERT INTO staff VALUES (?, ?, ?, ?)', newId(), hashToken(token), classId, name);
  return token;
}

/** Ends every earlier instructor's link. */
export function replaceInstructorToken(db: Database): string {
  return db.transaction(() => {
    db.run('DELETE FROM staff WHERE class_id IS NULL');
    return addStaff(db, null);
  });
}

export function listAssistants(db: Database, classId: string): { id: string; name: string }[] {
  return db.all('SELECT id, name FROM staff WHERE class_id = ? ORDER BY rowid', classId);
}

export function removeAssistant(db: Database, classId: string, id: string): boolean {
  return db.run('DELETE FROM staff WHERE class_id = ? AND id = ?', classId, id) > 0;
}
