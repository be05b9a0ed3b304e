const fs = require('node:fs');

fs.readFile(__filename, () => console.log('file read'));
setImmediate(() => console.log('immediate'));

// Give the pool time to finish whatever it has been handed.
const end = Date.now() + 60;
while (Date.now() < end);
