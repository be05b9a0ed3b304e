const fs = require('node:fs');

function buildIndex() {
  const until = Date.now() + 200;
  while (Date.now() < until);
  console.log('index built');
}

setImmediate(() => {
  setImmediate(() => console.log('index published'));
  fs.stat(__filename, () => console.log('config checked'));
  setTimeout(() => console.log('lock renewed'), 100);
  buildIndex();
});

setImmediate(() => console.log('queue polled'));
