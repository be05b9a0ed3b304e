const { Worker, isMainThread, parentPort } = require('node:worker_threads');
const block = (ms) => { const end = performance.now() + ms; while (performance.now() < end); };
if (isMainThread) {
  new Worker(__filename).on('message', console.log);
  setTimeout(() => console.log('timer'), 100);
} else {
  block(400);
  parentPort.postMessage('worker done');
}
