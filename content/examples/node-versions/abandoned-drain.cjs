process.on('uncaughtException', () => console.log('caught'));

setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => {
    throw new Error('broken');
  });
  process.nextTick(() => console.log('the tick behind it'));
}, 20);
