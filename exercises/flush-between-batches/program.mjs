setImmediate(() => {
  console.log('users imported');
  setTimeout(() => console.log('log flushed'), 0);
  setImmediate(() => console.log('orders imported'));
});

setImmediate(() => {
  console.log('products imported');
  queueMicrotask(() => console.log('prices indexed'));
});

console.log('import started');
