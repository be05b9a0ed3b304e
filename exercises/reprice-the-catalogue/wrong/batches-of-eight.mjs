export async function reprice(skus, getQuote) {
  const prices = [];
  for (let from = 0; from < skus.length; from += 8) {
    const batch = skus.slice(from, from + 8);
    prices.push(
      ...(await Promise.all(batch.map((sku) => getQuote(sku)))),
    );
  }
  return prices;
}
