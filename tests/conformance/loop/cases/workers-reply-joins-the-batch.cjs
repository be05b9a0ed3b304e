const { Worker, isMainThread, parentPort } = require('worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename).on('message', (word) => {
    console.log(word);
    if (word === 'pong') return worker.unref();
    worker.postMessage('ping');
    setImmediate(() => console.log('immediate'));
    for (const end = Date.now() + 100; Date.now() < end; );
  });
} else {
  parentPort.once('message', () => parentPort.postMessage('pong')).postMessage('ready');
}
