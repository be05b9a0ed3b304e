const threads = require('node:worker_threads');

if (threads.isMainThread) {
  const worker = new threads.Worker(__filename);
  const basket = ['tea', 'milk'];

  worker.once('message', (items) => {
    console.log(`priced ${items.join(', ')}`);
    console.log(`basket has ${basket.join(', ')}`);
  });
  worker.on('exit', () => console.log('till closed'));

  worker.postMessage(basket);
  basket.push('jam');
  queueMicrotask(() => console.log('page updated'));

  const until = Date.now() + 200;
  while (Date.now() < until);
  console.log('offers ranked');
} else {
  threads.parentPort.once('message', (items) => {
    items.push('bag');
    threads.parentPort.postMessage(items);
  });
}
