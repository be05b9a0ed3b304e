const { setImmediate: nextTurn } = require('node:timers/promises');

async function reprice(products, rateFor, format) {
  const prices = [];
  products.forEach(async ({ amount, currency }) => {
    await nextTurn();
    prices.push(format(amount * (await rateFor(currency))));
  });
  return prices;
}

module.exports = { reprice };
