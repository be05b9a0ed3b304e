const { Worker, MessageChannel, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const { port1, port2 } = new MessageChannel();
  const bytes = new Uint8Array([1, 2, 3]);
  new Worker(__filename).postMessage({ port: port2, bytes }, [port2, bytes.buffer]);
  console.log('left here', bytes.length);
  port1.postMessage('sent ahead');
  port1.on('message', console.log).on('close', () => console.log('closed'));
} else {
  parentPort.once('message', ({ port, bytes }) => port.once('message', (text) => { port.postMessage([text, bytes]); port.close(); }));
}
