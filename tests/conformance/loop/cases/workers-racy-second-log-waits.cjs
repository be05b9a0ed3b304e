const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  new Worker(__filename).on('message', console.log).on('exit', () => console.log('exit'));
} else {
  console.log('first log');
  console.log('second log');
  parentPort.postMessage('message');
}
