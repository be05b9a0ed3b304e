const fs = require('node:fs');

function schedule(where) {
  setImmediate(() => console.log(where, '-> immediate'));
  setTimeout(() => console.log(where, '-> timeout'), 0);
  const end = Date.now() + 5; // the timeout is now overdue
  while (Date.now() < end);
}

schedule('script');
setTimeout(() => fs.stat(__filename, () => schedule('poll')), 100);
