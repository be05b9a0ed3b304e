function open(name, then) {
  const { port1, port2 } = new MessageChannel();
  port1.on('message', (text) => {
    console.log(name, text);
    then?.(text);
  });
  port1.unref();
  return port2;
}
const first = open('first', (text) => {
  if (text !== 'one') return;
  const third = open('third');
  setImmediate(() => {
    for (const port of [second, third, first]) port.postMessage('two');
    setImmediate(() => console.log('end'));
  });
});
const second = open('second');
first.postMessage('one');
setImmediate(() => {});
