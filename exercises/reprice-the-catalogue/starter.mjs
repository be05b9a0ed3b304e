export async function reprice(skus, getQuote) {
  return Promise.all(skus.map((sku) => getQuote(sku)));
}
