const fs = require('fs');

const call = (name, ...args) =>
  new Promise((resolve) => fs[name](...args, (...got) => {
    console.log(name, got.length, got[0], name === 'open' ? typeof got[1] : got.slice(1));
    resolve(got[1]);
  }));

(async () => {
  await call('writeFile', 'a.txt', 'héllo');
  await call('appendFile', 'a.txt', Buffer.from('!'));
  await call('readFile', 'a.txt');
  await call('readFile', Buffer.from('a.txt'), { encoding: 'base64' });
  await call('exists', 'a.txt');
  await call('access', 'a.txt');
  await call('copyFile', 'a.txt', 'b.txt');
  await call('rename', 'b.txt', 'c.txt');
  await call('truncate', 'c.txt', 2);
  await call('mkdir', 'd');
  await call('rmdir', 'd');
  const fd = await call('open', 'c.txt', 'r+');
  await call('write', fd, 'xyz', 4);
  await call('write', fd, Buffer.from('abc'), 1, 1);
  await call('writev', fd, [Buffer.from('1'), Buffer.from('2')]);
  await call('read', fd, Buffer.alloc(8), 0, 8, 0);
  await call('read', fd, { buffer: Buffer.alloc(2), position: 5 });
  await call('readv', fd, [Buffer.alloc(2), Buffer.alloc(2)], 0);
  await call('fsync', fd);
  await call('ftruncate', fd, 1);
  await call('close', fd);
  await call('unlink', 'c.txt');
  await call('rm', 'a.txt');
  await call('rm', 'a.txt', { force: true });
  for (const forgot of [() => fs.readFile('a'), () => fs.readFile('a', 'utf8'), () => fs.writeFile('a', 'b'), () => fs.stat('a')]) {
    try { forgot(); } catch (error) { console.log(error.message); }
  }
})();
