process.on('uncaughtException', (error) => console.log('caught', error));
setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => { throw 'tick'; });
  process.nextTick(() => console.log('second tick'));
}, 20);
