const { Worker } = require('worker_threads');
const news = new BroadcastChannel('news');
new Worker(`const c = new BroadcastChannel('news'); c.onmessage = (e) => console.log(e.data); setTimeout(() => c.close(), 150)`, { eval: true });
setImmediate(() => { news.postMessage('too early'); news.close(); });
