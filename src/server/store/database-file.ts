import { closeSync, openSync, readSync, statSync, writeFileSync } from 'node:fs';

/** This byte of the header is 1 in a file that has never had a log, as a fresh backup has not. */
const WRITE_VERSION_AT = 18;

/** SQLite gives its log and index the mode of the file itself. */
export function createPrivately(path: string): void {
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

/** SQLite replays whatever log lies beside a file, and the log of another database corrupts it. */
export function assertOwnLog(path: string): void {
  const log = `${path}-wal`;
  if (!statSync(log, { throwIfNoEntry: false })?.size) return;
  const version = Buffer.alloc(1);
  const file = openSync(path, 'r');
  readSync(file, version, { position: WRITE_VERSION_AT });
  closeSync(file);
  if (version[0] === 1) {
    throw new Error(
      `${path} is a backup, but ${log} is left from the database that it replaced. Give the backup another name, and start with that as --db.`,
    );
  }
}
