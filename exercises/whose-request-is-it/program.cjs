const { AsyncLocalStorage } = require('node:async_hooks');
const { EventEmitter } = require('node:events');

const request = new AsyncLocalStorage();
const say = (what) => console.log(what, 'for', request.getStore());
const prices = new EventEmitter();
const price = Promise.withResolvers();

request.run('basket', () => {
  price.promise.then(() => say('handler ran'));
  prices.on('change', () => say('listener ran'));
});

request.run('refresh', () => {
  setTimeout(() => {
    price.resolve();
    prices.emit('change');
    say('price stored');
  }, 10);
});
