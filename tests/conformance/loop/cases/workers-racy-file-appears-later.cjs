const { Worker, isMainThread } = require('worker_threads'), fs = require('fs');
if (isMainThread) { new Worker(__filename).on('exit', () => console.log('after', fs.existsSync('r.txt'))); setImmediate(() => console.log('before', fs.existsSync('r.txt'))); }
else fs.writeFileSync('r.txt', 'x');
