const { createHook } = require('node:async_hooks');

const alive = new Map();
createHook({
  init: (id, type) => alive.set(id, type),
  destroy: (id) => alive.delete(id),
}).enable();

function handleRequest() {
  const keepAlive = setInterval(() => {}, 30_000);
  keepAlive.unref();
}

for (let n = 0; n < 25; n++) handleRequest();

process.on('exit', () => {
  const timers = [...alive.values()].filter((t) => t === 'Timeout');
  console.log(`${timers.length} timers outlived their requests`);
});
