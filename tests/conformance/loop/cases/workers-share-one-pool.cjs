process.env.UV_THREADPOOL_SIZE = 1;
const { Worker, isMainThread, parentPort } = require('worker_threads'), crypto = require('crypto'), fs = require('fs');
if (isMainThread) { crypto.pbkdf2('a', 'b', 1500000, 64, 'sha512', () => console.log('hash')); new Worker(__filename).on('message', console.log); }
else fs.stat(__filename, () => setTimeout(() => parentPort.postMessage('worker stat'), 60));
