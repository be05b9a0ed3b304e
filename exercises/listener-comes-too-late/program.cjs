const { EventEmitter } = require('node:events');

function connect(host) {
  const link = new EventEmitter();
  if (!host) {
    process.nextTick(() => link.emit('error', new Error('no host')));
  }
  return link;
}

const primary = connect('');
primary.on('error', () => {
  console.log('primary failed');
  process.nextTick(() => console.log('alert raised'));
});

process.nextTick(() => console.log('pool created'));

Promise.resolve(connect('')).then((replica) => {
  console.log('replica registered');
  replica.on('error', () => console.log('replica failed'));
});

console.log('service starting');
