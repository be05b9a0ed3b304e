const LIMIT = 8;

export async function reprice(skus, getQuote) {
  const prices = [];
  let next = 0;
  let failed = false;

  async function takeTurns() {
    while (next < skus.length && !failed) {
      const index = next++;
      try {
        prices.push(await getQuote(skus[index]));
      } catch (error) {
        failed = true;
        throw error;
      }
    }
  }

  await Promise.all(Array.from({ length: LIMIT }, takeTurns));
  return prices;
}
