const fs = require('node:fs');

fs.readFile(__filename, () => {
  setTimeout(() => console.log('timeout'), 0);
  setImmediate(() => console.log('immediate'));

  const until = Date.now() + 50;
  while (Date.now() < until); // The timeout is now long overdue.
});
