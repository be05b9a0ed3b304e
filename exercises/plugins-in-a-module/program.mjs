import { EventEmitter } from 'node:events';

const app = new EventEmitter();

app.on('plugin', (name) => {
  process.nextTick(() => console.log(`${name} started`));
  Promise.resolve().then(() => console.log(`${name} configured`));
});

setTimeout(() => app.emit('plugin', 'search'), 0);
app.emit('plugin', 'auth');

console.log('app built');
