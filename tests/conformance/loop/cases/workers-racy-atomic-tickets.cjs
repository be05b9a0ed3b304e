const { Worker, isMainThread, workerData, parentPort } = require('worker_threads');
if (isMainThread) { const a = new Int32Array(new SharedArrayBuffer(4)); for (const c of 'ab') new Worker(__filename, { workerData: [c, a] }).on('message', console.log); }
else parentPort.postMessage(workerData[0] + Atomics.add(workerData[1], 0, 1));
