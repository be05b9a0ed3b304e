const { setImmediate: nextTurn } = require('node:timers/promises');

async function reprice(products, rateFor, format) {
  const prices = [];
  for (const { amount, currency } of products) {
    const rate = await rateFor(currency);
    prices.push(format(amount * rate));
    if (prices.length % 3 === 0) await nextTurn();
  }
  return prices;
}

module.exports = { reprice };
