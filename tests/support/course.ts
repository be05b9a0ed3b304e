import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { temporaryFolder } from './temporary-folder.ts';

export const FIXTURE_COURSE = join(import.meta.dirname, '..', 'fixtures', 'course');

export function write(folder: string, files: Record<string, string | Buffer>): string {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function copyFixture(): string {
  const folder = temporaryFolder();
  cpSync(FIXTURE_COURSE, folder, { recursive: true });
  return folder;
}
