const { Worker, isMainThread, parentPort } = require('worker_threads');
if (isMainThread) { const w = new Worker(__filename); w.once('message', async (m) => { console.log(m); console.log('code', await w.terminate()); }); }
else { parentPort.postMessage('started'); for (;;); }
