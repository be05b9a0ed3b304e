const { Worker, isMainThread, workerData, parentPort } = require('worker_threads');
if (isMainThread) for (const n of 'ab') new Worker(__filename, { workerData: n }).on('message', console.log);
else { const c = new BroadcastChannel('x'); c.onmessage = (e) => parentPort.postMessage(workerData + ' heard ' + e.data); if (workerData === 'a') c.postMessage('a'); setTimeout(() => c.close(), 150); }
