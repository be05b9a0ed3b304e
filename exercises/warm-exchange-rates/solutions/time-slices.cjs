const { setImmediate: nextTurn } = require('node:timers/promises');

async function reprice(products, rateFor, format) {
  const prices = [];
  let lastTurn = performance.now();
  for (const { amount, currency } of products) {
    const rate = await rateFor(currency);
    prices.push(format(amount * rate));
    if (performance.now() - lastTurn > 3) {
      await nextTurn();
      lastTurn = performance.now();
    }
  }
  return prices;
}

module.exports = { reprice };
