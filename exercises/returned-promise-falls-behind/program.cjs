const prices = new Map([['tea', 3]]);

function priceOf(item) {
  console.log('price looked up');
  return Promise.resolve(prices.get(item));
}

let total = 0;

Promise.resolve('tea')
  .then(priceOf)
  .then((price) => {
    total += price;
    console.log('price added');
  });

Promise.resolve()
  .then(() => console.log('address checked'))
  .then(() => console.log('courier chosen'))
  .then(() => console.log(`charged ${total}`))
  .then(() => console.log(`receipt says ${total}`));
