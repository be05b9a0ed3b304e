const { Worker, isMainThread } = require('worker_threads');
if (isMainThread) { new Worker(__filename); const e = Date.now() + 200; while (Date.now() < e); console.log('main done'); setImmediate(() => console.log('imm')); setTimeout(() => console.log('t'), 0); }
else { console.log('w1'); console.log('w2'); }
