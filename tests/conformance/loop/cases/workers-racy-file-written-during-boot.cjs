const { Worker, isMainThread, parentPort } = require('worker_threads'), fs = require('fs');
if (isMainThread) { new Worker(__filename).on('message', console.log); setImmediate(() => fs.writeFileSync('in.txt', 'x')); }
else parentPort.postMessage(fs.existsSync('in.txt'));
