const a = new (require('async_hooks').AsyncLocalStorage)();
const fs = require('fs');
a.run('r', () => {
  fs.createReadStream(__filename)
    .on('data', () => console.log('d', a.getStore()))
    .on('close', () => console.log('c', a.getStore()));
});
a.run('z', () =>
  setTimeout(() => {
    const g = require('zlib').createGzip();
    a.run('y', () => g.end('x'));
    g.on('end', () => console.log('gz', a.getStore())).resume();
  }, 100),
);
