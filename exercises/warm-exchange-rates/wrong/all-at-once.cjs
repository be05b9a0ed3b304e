const { setImmediate: nextTurn } = require('node:timers/promises');

async function reprice(products, rateFor, format) {
  return Promise.all(
    products.map(async ({ amount, currency }) => {
      await nextTurn();
      return format(amount * (await rateFor(currency)));
    }),
  );
}

module.exports = { reprice };
