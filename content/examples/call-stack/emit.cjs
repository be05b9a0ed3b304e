const { EventEmitter } = require('node:events');

const shop = new EventEmitter();
shop.on('sale', () => console.log('stock reduced'));
shop.on('sale', () => console.log('receipt printed'));

console.log('card accepted');
shop.emit('sale');
console.log('till closed');

shop.on('sale', () => console.log('survey offered'));
