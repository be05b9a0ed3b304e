const fs = require('node:fs');

fs.readFile('overrides.json', (error) => {
  console.log(error ? 'using defaults' : 'using overrides');
  setImmediate(() => console.log('settings frozen'));
  process.nextTick(() => console.log('warning logged'));
});

setImmediate(() => {
  console.log('server started');
  queueMicrotask(() => console.log('banner printed'));
});
