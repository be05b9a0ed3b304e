import { existsSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite';
import { assertOwnLog, createPrivately } from './database-file.ts';
import { MIGRATIONS } from './schema.ts';

/** "Tick", in the file's header. */
const APPLICATION_ID = 0x5469636b;
/** How long a write waits for another process, such as `tickwise class link`. */
const BUSY_MS = 5_000;
const CHECKPOINT_RETRY_MS = 500;

/** The class server's one file, brought up to the present schema. */
export class Database {
  readonly #path: string;
  readonly #db: DatabaseSync;
  readonly #statements = new Map<string, StatementSync>();
  #checkpoint: NodeJS.Timeout | undefined;

  constructor(path: string, migrations = MIGRATIONS) {
    this.#path = path;
    if (existsSync(path)) assertOwnLog(path);
    else createPrivately(path);
    // SQLite reads `:memory:` and `file:…` as instructions, and an absolute path is neither.
    this.#db = new DatabaseSync(resolve(path), { timeout: BUSY_MS });
    try {
      this.#migrate(migrations);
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
    this.#db.exec('PRAGMA busy_timeout = 0');
    const outcome = this.get<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)');
    this.#db.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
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

  #migrate(migrations: readonly string[]): void {
    const pragma = (name: string): number =>
      Number(this.#db.prepare(`PRAGMA ${name}`).get()?.[name]);
    const version = pragma('user_version');
    if (pragma('application_id') !== APPLICATION_ID && this.get('SELECT 1 FROM sqlite_schema')) {
      throw new Error('it is another program’s database');
    }
    if (version > migrations.length) {
      throw new Error(
        `a newer Tickwise wrote it (schema ${version}; this one knows ${migrations.length}). Update Tickwise`,
      );
    }
    // A commit reaches the operating system before it is acknowledged, so it outlives the process.
    // Waiting for the disk as well would block the loop on every answer; after a power cut the file
    // is intact, and browsers send again what it lacks.
    this.#db.exec(
      'PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON',
    );
    if (version === migrations.length) return;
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
