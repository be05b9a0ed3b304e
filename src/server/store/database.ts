import { rmSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite';
import { assertOwnLog, createPrivately } from './database-file.ts';
import { MIGRATIONS } from './schema.ts';

/** "Tick", in the file's header. */
const APPLICATION_ID = 0x5469636b;
/** How long a write waits for another process, such as `tickwise class link`. */
const BUSY_MS = 5_000;
const CHECKPOINT_RETRY_MS = 500;

/**
 * Only the server makes or migrates the file. A command may come from a newer release than the
 * server that is running on it, so it reads any earlier schema and writes only the present one.
 */
export type Purpose = 'serve' | 'write' | 'read';

/** The class server's one file. */
export class Database {
  readonly #path: string;
  readonly #db: DatabaseSync;
  readonly #statements = new Map<string, StatementSync>();
  #checkpoint: NodeJS.Timeout | undefined;

  constructor(path: string, purpose: Purpose = 'serve', migrations = MIGRATIONS) {
    this.#path = path;
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw new Error(`${path} is a folder. Give --db a file.`);
    if (stats) assertOwnLog(path);
    else if (purpose === 'serve') createPrivately(path);
    else throw new Error(`${path} does not exist. Run this where the server runs, or give --db.`);
    // SQLite reads `:memory:` and `file:…` as instructions, and an absolute path is neither.
    this.#db = new DatabaseSync(resolve(path), { timeout: BUSY_MS, readOnly: purpose === 'read' });
    try {
      this.#open(purpose, migrations);
    } catch (error) {
      this.#db.close();
      throw new Error(`${path} cannot be used: ${(error as Error).message}.`, { cause: error });
    }
  }

  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the query decides
  get<Row>(sql: string, ...values: SQLInputValue[]): Row | undefined {
    return this.#prepare(sql).get(...values) as Row | undefined;
  }

  all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.#prepare(sql).all(...values) as Row[];
  }

  iterate<Row>(sql: string, ...values: SQLInputValue[]): Iterable<Row> {
    return this.#prepare(sql).iterate(...values) as Iterable<Row>;
  }

  /** Returns how many rows changed. */
  run(sql: string, ...values: SQLInputValue[]): number {
    return Number(this.#prepare(sql).run(...values).changes);
  }

  transaction<Result>(work: () => Result): Result {
    this.#db.exec('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.#db.exec('COMMIT');
      return result;
    } catch (error) {
      if (this.#db.isTransaction) this.#db.exec('ROLLBACK');
      throw error;
    }
  }

  /** Empties the log, which would otherwise keep a copy of rows that were just deleted. */
  forgetDeleted(): void {
    clearTimeout(this.#checkpoint);
    // A running backup holds this up, and waiting for it here would block the loop.
    const outcome = this.#withoutWaiting(() =>
      this.get<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)'),
    );
    if (outcome?.busy)
      this.#checkpoint = setTimeout(() => this.forgetDeleted(), CHECKPOINT_RETRY_MS).unref();
  }

  /** Writes a consistent copy, also while a server is using the file. It never overwrites. */
  backUp(target: string): void {
    createPrivately(target);
    try {
      this.run('VACUUM INTO ?', resolve(target));
    } catch (cause) {
      rmSync(target);
      throw new Error(`${target} could not be written: ${(cause as Error).message}.`, { cause });
    }
  }

  close(): void {
    clearTimeout(this.#checkpoint);
    if (this.#db.isOpen) this.#db.close();
  }

  #prepare(sql: string): StatementSync {
    const statement = this.#statements.get(sql) ?? this.#db.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #withoutWaiting<Result>(work: () => Result): Result {
    this.#db.exec('PRAGMA busy_timeout = 0');
    try {
      return work();
    } finally {
      this.#db.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
    }
  }

  #open(purpose: Purpose, migrations: readonly string[]): void {
    const pragma = (name: string): number =>
      Number(this.#db.prepare(`PRAGMA ${name}`).get()?.[name]);
    const version = pragma('user_version');
    const schemas = `schema ${version}; this one knows ${migrations.length}`;
    if (pragma('application_id') !== APPLICATION_ID) {
      if (this.get('SELECT 1 FROM sqlite_schema'))
        throw new Error('it is another program’s database');
      if (purpose !== 'serve') throw new Error('it is empty');
    }
    if (version > migrations.length)
      throw new Error(`a newer Tickwise wrote it (${schemas}). Update Tickwise`);
    if (purpose === 'read') return;
    if (purpose === 'write' && version < migrations.length)
      throw new Error(`an older Tickwise wrote it (${schemas}). Restart the server with this one`);
    // A commit reaches the operating system before it is acknowledged, so it outlives the process.
    // Waiting for the disk as well would block the loop on every answer; after a power cut the file
    // is intact, and browsers send again what it lacks.
    this.#db.exec(
      'PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON',
    );
    if (version < migrations.length) this.#alone(() => this.#migrate(version, migrations));
  }

  /** Whoever has a log open holds a shared lock, even while idle: https://sqlite.org/walformat.html */
  #alone(work: () => void): void {
    // A connection that first reads its log in exclusive mode can never leave that mode.
    this.get('SELECT 1 FROM sqlite_schema');
    this.#db.exec('PRAGMA locking_mode = EXCLUSIVE');
    try {
      this.#withoutWaiting(() => this.#db.exec('BEGIN EXCLUSIVE; COMMIT'));
    } catch (cause) {
      throw new Error('it needs migrating, and another server has it open. Stop that one first', {
        cause,
      });
    }
    work();
    this.#db.exec('PRAGMA locking_mode = NORMAL');
    // The lock goes at the next read.
    this.get('SELECT 1 FROM sqlite_schema');
  }

  #migrate(version: number, migrations: readonly string[]): void {
    if (version > 0) this.backUp(`${this.#path}.schema-${version}-${Date.now()}`);
    // With foreign keys on, dropping a table to rebuild it deletes every row that refers to it.
    this.#db.exec('PRAGMA foreign_keys = OFF');
    this.transaction(() => {
      for (const migration of migrations.slice(version)) this.#db.exec(migration);
      const orphan = this.get<{ table: string }>('PRAGMA foreign_key_check');
      if (orphan) throw new Error(`its migration would orphan rows of ${orphan.table}`);
      this.#db.exec(
        `PRAGMA user_version = ${migrations.length}; PRAGMA application_id = ${APPLICATION_ID}`,
      );
    });
    this.#db.exec('PRAGMA foreign_keys = ON');
  }
}
