const storage = new (require('async_hooks').AsyncLocalStorage)();
const { port1, port2 } = new MessageChannel();
port1.on('message', (n) => {
  console.log(n, storage.getStore());
  storage.enterWith(n);
  if (n === 2) port1.close();
});
port2.postMessage(1);
port2.postMessage(2);
