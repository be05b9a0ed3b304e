const { EventEmitter } = require('node:events');

const orders = new EventEmitter();

orders.on('paid', () => {
  console.log('stock reserved');
  orders.emit('low-stock');
  console.log('label printed');
});
orders.on('paid', () => console.log('invoice sent'));
orders.on('low-stock', () => console.log('supplier notified'));

console.log('card charged');
orders.emit('paid');
orders.on('paid', () => console.log('points awarded'));
console.log('response sent');
