let flushed = false;

setInterval(() => console.log('sample taken'), 1000).unref();

process.on('beforeExit', () => {
  console.log('looking at the buffer');
  if (flushed) {
    process.nextTick(() => console.log('buffer is empty'));
    return;
  }
  flushed = true;
  setTimeout(() => console.log('samples sent'), 10);
});

process.on('exit', () => {
  setImmediate(() => console.log('connection closed'));
  console.log('goodbye');
});

console.log('job finished');
