export async function reprice(skus, getQuote) {
  const prices = [];
  let next = 0;

  async function takeTurns() {
    while (next < skus.length) {
      const index = next++;
      prices[index] = await getQuote(skus[index]);
    }
  }

  await Promise.all(Array.from({ length: 8 }, takeTurns));
  return prices;
}
