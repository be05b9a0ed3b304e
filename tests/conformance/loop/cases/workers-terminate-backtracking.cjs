const { Worker } = require('worker_threads');
const w = new Worker(`/^(a+)+$/.test('a'.repeat(50) + '!'); require('worker_threads').parentPort.postMessage('done')`, { eval: true });
const t = setTimeout(() => w.terminate().then(() => console.log('killed')), 200); w.on('message', (m) => { clearTimeout(t); console.log(m); });
