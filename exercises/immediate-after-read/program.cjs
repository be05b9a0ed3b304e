const fs = require('node:fs');

fs.readFile(__filename, () => {
  setTimeout(() => console.log('cache trimmed'), 0);

  setImmediate(() => {
    console.log('page rendered');
    process.nextTick(() => console.log('page sent'));
  });

  console.log('template loaded');
});

console.log('request received');
