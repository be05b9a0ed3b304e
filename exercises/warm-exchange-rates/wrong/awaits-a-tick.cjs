async function reprice(products, rateFor, format) {
  const prices = [];
  for (const { amount, currency } of products) {
    const rate = await rateFor(currency);
    prices.push(format(amount * rate));
    await new Promise((resolve) => process.nextTick(resolve));
  }
  return prices;
}

module.exports = { reprice };
