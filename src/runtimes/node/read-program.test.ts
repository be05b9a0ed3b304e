import { join } from 'node:path';
import { expect, it } from 'vitest';
import { temporaryFolder } from '../../../tests/support/temporary-folder.ts';
import { MAX_BYTES, MAX_FILES, readProgram } from './read-program.ts';

const read = (files: Record<string, string | Uint8Array>, entry = 'main.cjs') =>
  readProgram(join(temporaryFolder(files), entry));

it('brings the files that a program names, and no others', () => {
  const named = {
    'main.cjs': `// it's got an apostrophe ' here
      require('./lib'); import("./module.mjs");
      fs.readFile(\`\${__dirname}/a.txt\`); fs.stat(path.join(__dirname, 'data', 'b.txt'));
      fs.readdir('listed'); fs.readdir('.'); console.log('unlisted', 'a.b'.split('.'));`,
    'lib/index.js': `require('./settings'); require('../main.cjs'); fs.readFile('c.txt')`,
    'lib/settings.json': '"unnamed.txt"',
    'module.mjs': '',
    'a.txt': '',
    'c.txt': '',
    'data/b.txt': '',
    'listed/d.txt': '',
  };
  expect(read({ ...named, 'unnamed.txt': '', 'unlisted/e.txt': '' }).files).toEqual(named);
});

it('widens the folder for a file above the entry', () => {
  const files = { 'bin/main.cjs': `require('../shared.cjs')`, 'shared.cjs': '' };
  expect(read(files, 'bin/main.cjs')).toEqual({ files, entry: 'bin/main.cjs' });
});

it('brings only the module type of a package.json that the program does not name', () => {
  const manifest = '{"type":"module","dependencies":{"ours":"git+https://token@example.test/a"}}';
  const named = { 'package.json': manifest, 'main.js': `readFile('package.json')` };
  expect(read(named, 'main.js').files).toEqual(named);
  const { files } = read({ 'package.json': manifest, 'a/main.js': '' }, 'a/main.js');
  expect(files).toEqual({ 'main.js': '', 'package.json': '{"type":"module"}' });
});

it('drops a byte-order mark from code, and keeps it in data', () => {
  const { files } = read({ 'main.cjs': `\ufeff'a.txt'\r\n`, 'a.txt': '\ufeffa' });
  expect(files).toEqual({ 'main.cjs': `'a.txt'\r\n`, 'a.txt': '\ufeffa' });
});

it('names what it cannot read', () => {
  const many = Array.from({ length: MAX_FILES }, (_, index) => [`d/${index}`, '']);
  expect(() => read({})).toThrow('There is no file named');
  expect(() => read({ 'package.json': '{', 'a.js': '' }, 'a.js')).toThrow('is not valid JSON');
  expect(() => read({ 'a/b': '' }, 'a')).toThrow('is not a file');
  expect(() => read({ 'main.cjs': Buffer.from('\ufeff1', 'utf16le') })).toThrow('is not UTF-8');
  expect(() => read({ 'main.cjs': `'big'`, big: 'x'.repeat(MAX_BYTES) })).toThrow(
    /big takes .* limit/,
  );
  expect(() => read({ 'main.cjs': `readdir('d')`, ...Object.fromEntries(many) })).toThrow('limit');
});
