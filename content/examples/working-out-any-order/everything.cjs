const fs = require('node:fs');

console.log('start');

setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));

fs.readFile(__filename, () => {
  console.log('read');
  setTimeout(() => console.log('read > timeout'), 0);
  setImmediate(() => console.log('read > immediate'));
  Promise.resolve().then(() => console.log('read > promise'));
  process.nextTick(() => console.log('read > tick'));
});

console.log('end');
