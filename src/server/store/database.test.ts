import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '../../../tests/support/temporary-folder.ts';
import { createClass, deleteClass, listClasses } from './classes.ts';
import { Database } from './database.ts';
import { addLearner } from './learners.ts';
import { MIGRATIONS } from './schema.ts';

function withOneClass() {
  const folder = temporaryFolder();
  const path = join(folder, 'class.db');
  const db = new Database(path);
  const id = createClass(db, 'Test class');
  addLearner(db, id, { name: 'Learner One' });
  db.close();
  return { folder, path, id };
}

function open(path: string, migrations = MIGRATIONS) {
  const db = new Database(path, 'serve', migrations);
  onTestFinished(() => db.close());
  return db;
}

function inspect(path: string, migrations = MIGRATIONS) {
  const db = new Database(path, 'serve', migrations);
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

test('a newer release backs up a running server’s file, and migrates nothing under it', () => {
  const { folder, path } = withOneClass();
  const running = open(path);
  createClass(running, 'Later class');
  const newer = [...MIGRATIONS, ADD_ROOM];
  const files = () => [path, `${path}-wal`].map((file) => readFileSync(file, 'base64'));
  const before = files();

  const reader = new Database(path, 'read', newer);
  reader.backUp(join(folder, 'copy.db'));
  reader.close();
  expect(() => new Database(path, 'write', newer)).toThrow('Restart the server');
  expect(() => new Database(path, 'serve', newer)).toThrow('another server has it open');

  expect(files()).toEqual(before);
  expect(readdirSync(folder).filter((name) => name.includes('.schema-'))).toEqual([]);
  const both = {
    ...AS_IT_WAS,
    names: expect.arrayContaining(['Test class', 'Later class']) as unknown,
  };
  expect(inspect(join(folder, 'copy.db'))).toEqual(both);
  expect(inspect(path)).toEqual(both);
});

test('a server that has just migrated its file lets a backup in', () => {
  const { path } = withOneClass();
  const newer = [...MIGRATIONS, ADD_ROOM];
  open(path, newer);
  const reader = new Database(path, 'read', newer);
  expect(listClasses(reader)).toHaveLength(1);
  reader.close();
});

test.each(['read', 'write'] as const)(
  'to %s an empty file does not make it a database',
  (purpose) => {
    const path = join(temporaryFolder(), 'class.db');
    writeFileSync(path, '');
    expect(() => new Database(path, purpose)).toThrow('it is empty');
    expect(readFileSync(path)).toHaveLength(0);
  },
);

test('a folder is refused by name', () => {
  expect(() => new Database(temporaryFolder())).toThrow('is a folder');
});

test('when one migration fails, none is applied', () => {
  const { path } = withOneClass();
  expect(
    () => new Database(path, 'serve', [...MIGRATIONS, ADD_ROOM, 'DROP TABLE missing']),
  ).toThrow('no such table');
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

test('a migration that rebuilds a table keeps the rows that refer to it', () => {
  const { path, id } = withOneClass();
  const db = open(path, [
    ...MIGRATIONS,
    `CREATE TABLE rebuilt (id TEXT PRIMARY KEY, code TEXT, invitation TEXT, settings TEXT);
     INSERT INTO rebuilt SELECT * FROM classes;
     DROP TABLE classes;
     ALTER TABLE rebuilt RENAME TO classes`,
  ]);
  expect(listClasses(db)).toMatchObject([{ learners: 1 }]);
  deleteClass(db, id);
  expect(db.all('SELECT * FROM learners')).toEqual([]);
});

test('a migration that orphans rows is not applied', () => {
  const { path } = withOneClass();
  expect(() => open(path, [...MIGRATIONS, 'DELETE FROM classes'])).toThrow('rows of learners');
  expect(inspect(path)).toEqual(AS_IT_WAS);
});

test('what is deleted during a backup leaves the files once that has ended', async () => {
  const { folder, path, id } = withOneClass();
  const db = open(path);
  const inFiles = () =>
    readdirSync(folder).some((name) => readFileSync(join(folder, name)).includes('Learner One'));
  const reader = new DatabaseSync(path);
  reader.exec('BEGIN; SELECT * FROM learners');
  deleteClass(db, id);
  expect(inFiles()).toBe(true);
  reader.close();
  await vi.waitFor(() => expect(inFiles()).toBe(false), 10_000);
});

test('a backup that fails leaves nothing that could be taken for one', () => {
  const { folder, path } = withOneClass();
  const db = open(path);
  const target = join(folder, 'copy.db');
  // SQLite cannot make a copy from inside a transaction.
  expect(() => db.transaction(() => db.backUp(target))).toThrow('copy.db could not be written');
  expect(existsSync(target)).toBe(false);
});

test('a backup copied over a crashed database is refused, not mixed with its log', () => {
  const { folder, path } = withOneClass();
  const db = open(path);
  const restored = join(folder, 'restored.db');
  db.backUp(restored);
  createClass(db, 'Later class');
  copyFileSync(`${path}-wal`, `${restored}-wal`);
  const before = readFileSync(restored);
  expect(() => open(restored)).toThrow('restored.db-wal');
  expect(readFileSync(restored).equals(before)).toBe(true);
});

test.each([':memory:', 'file:class.db?mode=memory'])('%s names a file like any other', (name) => {
  const [before, folder] = [process.cwd(), temporaryFolder()];
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
  const db = new Database(name);
  createClass(db, 'Test class');
  db.close();
  expect(inspect(join(folder, name))).toEqual(AS_IT_WAS);
});
