const fs = require('node:fs');

fs.stat(__filename, () => {
  setTimeout(() => console.log('timeout'), 0);
  setImmediate(() => console.log('immediate'));

  // The timer is long overdue by the time this callback returns.
  const end = Date.now() + 20;
  while (Date.now() < end);
});
