const { Worker, isMainThread, BroadcastChannel } = require('worker_threads');
const news = new BroadcastChannel('news');
if (isMainThread) {
  news.onmessage = ({ data }) => { console.log(data); if (data === 'ready') news.postMessage('ping'); else news.close(); };
  new Worker(__filename);
} else {
  news.onmessage = ({ data }) => { news.postMessage(data + ' pong'); news.close(); };
  news.postMessage('ready');
}
