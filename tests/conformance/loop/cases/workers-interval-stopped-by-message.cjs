const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename).on('message', (n) => { console.log(n); if (n === 2) worker.postMessage('stop'); });
} else {
  let beats = 0;
  const timer = setInterval(() => parentPort.postMessage(++beats), 80);
  parentPort.once('message', () => { clearInterval(timer); parentPort.postMessage('stopped'); });
}
