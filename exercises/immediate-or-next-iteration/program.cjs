setImmediate(() => {
  console.log('small thumbnail made');
  setImmediate(() => console.log('thumbnails uploaded'));
  setTimeout(() => console.log('progress saved'), 0);
  process.nextTick(() => console.log('buffer returned'));

  const end = Date.now() + 5;
  while (Date.now() < end);
});

setImmediate(() => console.log('large thumbnail made'));
