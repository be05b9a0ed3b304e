setImmediate(() => {
  console.log('export page 1');
  setImmediate(() => console.log('export page 2'));
  process.nextTick(() => console.log('progress saved'));
  clearImmediate(reminder);
});

const reminder = setImmediate(() => console.log('still waiting'));

setImmediate(() => console.log('metrics flushed'));
