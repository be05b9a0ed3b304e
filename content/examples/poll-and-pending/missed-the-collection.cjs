const fs = require('node:fs');

fs.stat(__filename, () => {
  fs.stat(__dirname, () => console.log('folder found'));
  setImmediate(() => console.log('immediate'));

  const end = performance.now() + 100; // ample time for the pool
  while (performance.now() < end);
  console.log('file found');
});
