const { Worker, isMainThread, parentPort } = require('worker_threads');
if (isMainThread) { const w = new Worker(__filename); w.on('message', console.log); setTimeout(() => w.postMessage('ping'), 100); }
else { require('crypto').pbkdf2('a', 'b', 1000000, 64, 'sha512', () => parentPort.postMessage('hashed')); parentPort.once('message', () => parentPort.postMessage('pong')); }
