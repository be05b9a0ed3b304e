const { Worker, isMainThread, parentPort } = require('node:worker_threads');
const block = (ms) => { const end = performance.now() + ms; while (performance.now() < end); };
if (isMainThread) {
  new Worker(__filename)
    .on('online', () => console.log('online'))
    .on('message', (n) => { console.log('message', n); queueMicrotask(() => console.log('microtask', n)); })
    .on('exit', () => console.log('exit'));
  block(700);
} else {
  parentPort.postMessage(1);
  parentPort.postMessage(2);
}
