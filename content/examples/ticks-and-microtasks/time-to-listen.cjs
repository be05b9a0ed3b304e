const { EventEmitter } = require('node:events');

function openQueue(name) {
  const queue = new EventEmitter();
  process.nextTick(() => queue.emit('ready', name));
  return queue;
}

openQueue('emails').on('ready', (name) => {
  console.log(`${name} is ready`);
});

Promise.resolve(openQueue('invoices')).then((queue) => {
  queue.on('ready', (name) => console.log(`${name} is ready`));
});
