const fs = require('fs');
const { promisify } = require('util');

fs.mkdirSync('box/inner', { recursive: true });
fs.writeFileSync('note.txt', 'hi');
const calls = [
  ['readFile', 'missing'], ['readFile', 'box'], ['readFile', ''], ['readFile', 'note.txt/x'],
  ['readFile', 'a\0b'], ['readFile', 'note.txt', 'klingon'], ['readFile', null],
  ['writeFile', 'no/such/file', 'x'], ['writeFile', 'box', 'x'], ['writeFile', 'n', 5],
  ['writeFile', 'note.txt', 'x', { flag: 'wx' }], ['appendFile', 'n', {}],
  ['stat', 'missing'], ['lstat', 'note.txt/'], ['access', 'missing'], ['access', 'note.txt', fs.constants.X_OK],
  ['open', 'missing', 'r'], ['open', 'note.txt', 'zz'], ['mkdir', 'box'], ['mkdir', 'a/b'],
  ['mkdir', 'note.txt', { recursive: true }], ['mkdir', 'note.txt/x', { recursive: true }],
  ['readdir', 'note.txt'], ['readdir', 'missing'], ['rmdir', 'box'], ['rmdir', 'note.txt'],
  ['unlink', 'box'], ['unlink', 'missing'], ['rm', 'missing'], ['rm', 'box'],
  ['rename', 'missing', 'other'], ['rename', 'note.txt', 'box'], ['rename', 'box', 'box/inner/x'],
  ['rename', 'box', 'note.txt'], ['copyFile', 'missing', 'other'],
  ['copyFile', 'note.txt', 'note.txt', fs.constants.COPYFILE_EXCL], ['truncate', 'missing'],
];
const describe = (e) => `${e.name} ${e.code} ${e.errno} ${e.syscall} ${e.message} [${Object.keys(e)}]`;

(async () => {
  for (const [name, ...args] of calls) {
    const seen = new Set();
    for (const form of [fs[`${name}Sync`], promisify(fs[name]), fs.promises[name]]) {
      try {
        await form(...args);
        seen.add('no error');
      } catch (error) {
        seen.add(describe(error));
      }
    }
    console.log(name, ...seen);
  }
  fs.readFile('missing', (error) => console.log(error));
})();
