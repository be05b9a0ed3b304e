const { Worker, isMainThread } = require('worker_threads'), fs = require('fs');
if (isMainThread) { new Worker(__filename); const e = Date.now() + 300; while (Date.now() < e); console.log(fs.existsSync('done')); }
else fs.writeFileSync('done', '');
