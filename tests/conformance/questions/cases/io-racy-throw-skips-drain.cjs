process.on('uncaughtException', (e) => console.log(e.message));
require('fs').stat('.', () => {
  process.nextTick(() => console.log('tick'));
  setImmediate(() => console.log('immediate'));
  throw new Error('in stat');
});
