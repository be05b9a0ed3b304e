const fs = require('node:fs');

fs.stat(__filename, () => {
  setTimeout(() => console.log('lease renewed'), 0);
  Promise.resolve().then(() => {
    setImmediate(() => console.log('peers told'));
    process.nextTick(() => console.log('etag computed'));
    console.log('size cached');
  });
  setImmediate(() => {
    queueMicrotask(() => console.log('watchers woken'));
    console.log('index updated');
  });
  process.nextTick(() => console.log('request counted'));
  console.log('file found');
});
