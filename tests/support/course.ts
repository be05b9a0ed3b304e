import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '../../src/runtimes/node/write-files.ts';
import { temporaryFolder } from './temporary-folder.ts';

export const FIXTURE_COURSE = join(import.meta.dirname, '..', 'fixtures', 'course');

export function write(folder: string, files: Record<string, string | Buffer>): string {
  writeFiles(folder, files);
  return folder;
}

export function copyFixture(): string {
  const folder = temporaryFolder();
  cpSync(FIXTURE_COURSE, folder, { recursive: true });
  return folder;
}
