import { existsSync, writeFileSync } from 'node:fs';
import type { DatabaseSync, SQLInputValue, StatementSync } from 'node:sqlite';
import { MIGRATIONS } from './schema.ts';

/** "Tick", in the file's header. */
const APPLICATION_ID = 0x5469636b;

/** The class server's one file, brought up to the present schema. */
export class Database {
  readonly #path: string;
  readonly #db: DatabaseSync;
  readonly #statements = new Map<string, StatementSync>();

  constructor(path: string, migrations = MIGRATIONS) {
    this.#path = path;
    if (!existsSync(path)) createPrivately(path);
    // Loaded here so that Node 22's warning about it comes only when a database is opened.
    this.#db = new (process.getBuiltinModule('node:sqlite').DatabaseSync)(path, { timeout: 5_000 });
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
    this.#db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  }

  /** Writes a consistent copy, also while a server is using the file. It never overwrites. */
  backUp(target: string): void {
    createPrivately(target);
    this.#db.prepare('VACUUM INTO ?').run(target);
  }

  close(): void {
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
    this.transaction(() => {
      for (const migration of migrations.slice(version)) this.#db.exec(migration);
      this.#db.exec(
        `PRAGMA user_version = ${migrations.length}; PRAGMA application_id = ${APPLICATION_ID}`,
      );
    });
  }
}

/** SQLite gives its log and index the mode of the file itself. */
function createPrivately(path: string): void {
  try {
    writeFileSync(path, '', { flag: 'wx', mode: 0o600 });
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const causes: Record<string, string> = {
      EEXIST: 'it exists already',
      ENOENT: 'its folder does not exist',
    };
    throw new Error(`${path} cannot be created: ${causes[code] ?? message}.`, { cause: error });
  }
}
