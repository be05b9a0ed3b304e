import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkOutFolder, publish } from './out-folder.ts';

function folder(...files: string[]): string {
  const path = fs.mkdtempSync(join(tmpdir(), 'out-'));
  onTestFinished(() => fs.rmSync(path, { recursive: true }));
  for (const file of files) {
    fs.mkdirSync(join(path, file, '..'), { recursive: true });
    fs.writeFileSync(join(path, file), file);
  }
  return path;
}

test('a folder that holds other files is refused', () => {
  expect(() => checkOutFolder(folder('notes.md'))).toThrow(/did not build, such as notes\.md/);
  expect(() => checkOutFolder(folder('.gitignore', 'CNAME'))).not.toThrow();
});

test('a build removes what the last one wrote, and nothing else', () => {
  const out = folder('CNAME');
  publish(folder('index.html', 'gone/page/index.html'), out);
  fs.writeFileSync(join(out, 'robots.txt'), '');
  checkOutFolder(out);
  publish(folder('index.html', 'new.js'), out);
  expect(fs.readdirSync(out).sort()).toEqual([
    '.tickwise-files',
    'CNAME',
    'index.html',
    'new.js',
    'robots.txt',
  ]);
});
