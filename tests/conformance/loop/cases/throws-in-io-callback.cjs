const block = (ms) => { const end = performance.now() + ms; while (performance.now() < end); };
const fs = require('node:fs');
process.on('uncaughtException', (error) => console.log('caught', error));
let count = 0;
const done = () => {
  const own = ++count;
  console.log('callback', own);
  process.nextTick(() => console.log('tick', own));
  if (own === 1) throw 'stat';
};
setTimeout(() => { fs.stat(__filename, done); fs.stat(__filename, done); block(80); }, 20);
