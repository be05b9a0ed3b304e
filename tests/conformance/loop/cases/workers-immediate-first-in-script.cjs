const { Worker, isMainThread, parentPort } = require('node:worker_threads');
const block = (ms) => { const end = performance.now() + ms; while (performance.now() < end); };
if (isMainThread) {
  const worker = new Worker(__filename).on('message', console.log);
  worker.postMessage('early message');
} else {
  parentPort.once('message', (text) => parentPort.postMessage(text));
  setTimeout(() => parentPort.postMessage('timeout'));
  setImmediate(() => parentPort.postMessage('immediate'));
  block(5);
}
