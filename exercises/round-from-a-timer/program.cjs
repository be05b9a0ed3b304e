setTimeout(() => {
  setTimeout(() => console.log('archive pruned'), 0);
  setImmediate(() => console.log('index refreshed'));
  queueMicrotask(() => console.log('lock released'));

  const end = Date.now() + 5;
  while (Date.now() < end);
  console.log('backup written');
}, 10);
