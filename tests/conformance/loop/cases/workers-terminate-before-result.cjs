const { Worker } = require('node:worker_threads');
const worker = new Worker(`const end = Date.now() + 600; while (Date.now() < end); require('node:worker_threads').parentPort.postMessage('late result')`, { eval: true });
worker.on('message', console.log).on('exit', (code) => console.log('exit', code));
worker.on('online', () => setTimeout(() => worker.terminate().then((code) => console.log('terminated', code)), 30));
