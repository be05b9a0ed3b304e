import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../tests/support/temporary-folder.ts';
import { createClass, listClasses } from './classes.ts';
import { Database } from './database.ts';
import { MIGRATIONS } from './schema.ts';

function withOneClass() {
  const folder = temporaryFolder();
  const path = join(folder, 'class.db');
  const db = new Database(path);
  createClass(db, 'Test class');
  db.close();
  return { folder, path };
}

function inspect(path: string, migrations = MIGRATIONS) {
  const db = new Database(path, migrations);
  const { user_version } = db.get<{ user_version: number }>('PRAGMA user_version')!;
  const columns = db.all<{ name: string }>("SELECT name FROM pragma_table_info('classes')");
  const names = listClasses(db).map(({ name }) => name);
  db.close();
  return { version: user_version, hasRoom: columns.some(({ name }) => name === 'room'), names };
}

const ADD_ROOM = 'ALTER TABLE classes ADD COLUMN room TEXT';
const AS_IT_WAS = { version: MIGRATIONS.length, hasRoom: false, names: ['Test class'] };

test('a migration runs once, keeps the data, and leaves a copy of the old file', () => {
  const { folder, path } = withOneClass();
  const migrated = { ...AS_IT_WAS, version: MIGRATIONS.length + 1, hasRoom: true };
  expect(inspect(path, [...MIGRATIONS, ADD_ROOM])).toEqual(migrated);
  expect(inspect(path, [...MIGRATIONS, ADD_ROOM])).toEqual(migrated);
  const copies = readdirSync(folder).filter((name) => name.includes('.schema-'));
  expect(copies.map((name) => inspect(join(folder, name)))).toEqual([AS_IT_WAS]);
});

test('when one migration fails, none is applied', () => {
  const { path } = withOneClass();
  expect(() => new Database(path, [...MIGRATIONS, ADD_ROOM, 'DROP TABLE missing'])).toThrow(
    'no such table',
  );
  expect(inspect(path)).toEqual(AS_IT_WAS);
});

test('a newer schema, another program’s database and a file that is none are refused untouched', () => {
  const { folder, path } = withOneClass();
  inspect(path, [...MIGRATIONS, ADD_ROOM]);
  const foreign = new DatabaseSync(join(folder, 'other.db'));
  foreign.exec('CREATE TABLE notes (text)');
  foreign.close();
  writeFileSync(join(folder, 'roster.csv'), 'name,email\n'.repeat(100));
  for (const [name, cause] of [
    ['class.db', 'a newer Tickwise wrote it'],
    ['other.db', 'another program’s database'],
    ['roster.csv', 'not a database'],
  ] as const) {
    const before = readFileSync(join(folder, name));
    expect(() => new Database(join(folder, name))).toThrow(cause);
    expect(readFileSync(join(folder, name)).equals(before)).toBe(true);
  }
});
