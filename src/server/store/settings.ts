import type { Database } from './database.ts';

/** How the server last ran, which the commands for links and backups need to know. */
type Name = 'instructor-url' | 'site-folder';

export function readSetting(db: Database, name: Name): string | undefined {
  return db.get<{ value: string }>('SELECT value FROM settings WHERE name = ?', name)?.value;
}

export function writeSetting(db: Database, name: Name, value: string): void {
  db.run('INSERT OR REPLACE INTO settings VALUES (?, ?)', name, value);
}
