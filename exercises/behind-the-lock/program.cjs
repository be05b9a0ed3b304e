const { setTimeout: sleep } = require('node:timers/promises');

let last = Promise.resolve();
const withLock = (task) => (last = last.then(task));

withLock(async () => {
  console.log('backup started');
  await sleep(200);
  console.log('backup finished');
});

setTimeout(() => {
  withLock(() => console.log('profile saved'));
  console.log('profile received');
}, 50);

setTimeout(() => console.log('health check passed'), 120);
console.log('listening');
