const outbox = ['metrics'];

process.on('beforeExit', () => {
  console.log('beforeExit');
  const item = outbox.shift();
  if (item) setTimeout(() => console.log('flushed', item), 10);
});
process.on('exit', () => {
  console.log('exit');
  setTimeout(() => console.log('too late'), 0);
});

new Promise(() => {}).then(() => console.log('never settles'));
setTimeout(() => console.log('not waited for'), 5000).unref();
console.log('script done');
