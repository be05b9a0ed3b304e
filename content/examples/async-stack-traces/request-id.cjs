const { AsyncLocalStorage } = require('node:async_hooks');

const request = new AsyncLocalStorage();
const log = (text) => console.log(`[${request.getStore()}] ${text}`);

function handle(delay) {
  log('received');
  setTimeout(() => setImmediate(() => log('card declined')), delay);
}

request.run('order 17', handle, 100);
request.run('order 18', handle, 10);
