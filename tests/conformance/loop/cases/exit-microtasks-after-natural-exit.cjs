process.nextTick(() => console.log('early tick'));
process.on('exit', () => {
  process.nextTick(() => console.log('tick'));
  setTimeout(() => console.log('timer'));
  Promise.resolve().then(() => console.log('promise')).then(() => { process.exitCode = 4; });
});
