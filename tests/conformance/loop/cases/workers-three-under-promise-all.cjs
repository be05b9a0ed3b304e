const { Worker, isMainThread, parentPort, workerData } = require('worker_threads');
const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));
if (isMainThread) Promise.all([10, 11, 12].map((n) => new Promise((res, rej) => { const w = new Worker(__filename, { workerData: n }); w.on('message', res); w.on('error', rej); w.on('exit', (c) => c && rej(new Error('x'))); }))).then(console.log);
else parentPort.postMessage(fib(workerData));
