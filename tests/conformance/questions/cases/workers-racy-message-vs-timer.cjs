const { Worker } = require('worker_threads');
const w = new Worker('console.log("log"); require("worker_threads").parentPort.postMessage("message")', { eval: true });
w.on('message', console.log).on('online', () => setImmediate(() => console.log('immediate')));
