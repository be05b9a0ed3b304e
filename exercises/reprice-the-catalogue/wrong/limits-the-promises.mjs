export async function reprice(skus, getQuote) {
  const quotes = skus.map((sku) => getQuote(sku));
  for (const quote of quotes) quote.catch(() => {});
  const prices = [];
  for (let from = 0; from < quotes.length; from += 8) {
    prices.push(...(await Promise.all(quotes.slice(from, from + 8))));
  }
  return prices;
}
