// The thread sleeps in every turn, so each trip ends within one, and turns count trips.
const fs = require('fs');
const { promisify } = require('util');

const nap = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60);
async function turns(label, start) {
  await new Promise(setImmediate);
  let count = 0;
  let done = false;
  const finish = () => { done = true; };
  start().then(finish, finish);
  while (!done) {
    nap();
    count++;
    await new Promise(setImmediate);
  }
  console.log(label, count);
}

(async () => {
  const large = Buffer.alloc(512 * 1024 + 1);
  await turns('writeFile large', () => promisify(fs.writeFile)('f', large));
  await turns('promised writeFile large', () => fs.promises.writeFile('f', large));
  await turns('readFile large', () => promisify(fs.readFile)('f'));
  await turns('promised writeFile empty', () => fs.promises.writeFile('f', ''));
  await turns('promised readFile empty', () => fs.promises.readFile('f'));
  await turns('truncate', () => fs.promises.truncate('f'));
  await turns('rm', () => fs.promises.rm('f'));
  await turns('readFile missing', () => fs.promises.readFile('f'));
  fs.mkdirSync('a/b', { recursive: true });
  for (const name of ['a/x', 'a/b/y']) fs.writeFileSync(name, '');
  await turns('readdir of a tree', () => fs.promises.readdir('a', { recursive: true }));
  await turns('rm of a tree', () => fs.promises.rm('a', { recursive: true }));
})();
