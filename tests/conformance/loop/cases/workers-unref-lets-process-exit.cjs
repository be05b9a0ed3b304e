const { Worker } = require('node:worker_threads');
new Worker('setInterval(() => {}, 10)', { eval: true }).on('exit', () => console.log('worker exit')).unref();
process.on('exit', (code) => console.log('process exit', code));
setTimeout(() => console.log('main done'), 60);
