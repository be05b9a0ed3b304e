const { Worker, isMainThread, parentPort, workerData } = require('worker_threads');
if (isMainThread) { for (const d of [0, 150]) new Worker(__filename, { workerData: d }).on('message', (m) => { console.log('msg', m); if (m) return; setImmediate(() => console.log('imm')); const e = Date.now() + 300; while (Date.now() < e); }); }
else setTimeout(() => { parentPort.postMessage(workerData); setTimeout(() => {}, 400); }, workerData);
