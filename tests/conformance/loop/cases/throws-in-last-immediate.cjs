const block = (ms) => { const end = performance.now() + ms; while (performance.now() < end); };
process.on('uncaughtException', (error) => console.log('caught', error));
setImmediate(() => {
  setTimeout(() => console.log('timer'), 0);
  setImmediate(() => console.log('new immediate'));
  process.nextTick(() => console.log('tick'));
  block(4);
  throw 'immediate';
});
