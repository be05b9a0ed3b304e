const { Worker } = require('worker_threads');
const w = new Worker('while (true) {}', { eval: true }); w.on('exit', (c) => console.log('exit', c));
setTimeout(() => { console.log('too slow'); w.terminate(); }, 300);
