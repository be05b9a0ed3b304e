export async function reprice(skus, getQuote) {
  let free = 8;
  const waiting = [];

  async function quote(sku) {
    if (free > 0) free--;
    else await new Promise((resolve) => waiting.push(resolve));
    try {
      const price = await getQuote(sku);
      if (waiting.length > 0) waiting.shift()();
      return price;
    } catch (error) {
      // Promise.all is about to reject, so nobody needs the rest.
      waiting.length = 0;
      throw error;
    }
  }

  return Promise.all(skus.map(quote));
}
