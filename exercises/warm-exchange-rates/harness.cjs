const { work } = require('./tickwise.cjs');

module.exports = async (h) => {
  const { reprice } = await h.load('reprice');
  const rates = { EUR: h.int(2, 9), JPY: h.int(10, 99), NOK: 1 };
  const catalogue = (length) =>
    Array.from({ length }, () => ({
      amount: h.int(1, 500),
      currency: h.pick(Object.keys(rates)),
    }));
  const unit = h.word(3);
  const plain = (amount) => `${amount}.00 ${unit}`;
  const format = (amount) => (work(1), plain(amount));
  const cached = async (currency) => rates[currency];

  async function check(products, rateFor, name, run = (fn) => fn()) {
    const expected = products.map(({ amount, currency }) =>
      plain(amount * rates[currency]),
    );
    const prices = await run(async () => {
      const result = await h.call('reprice()', () =>
        reprice(structuredClone(products), rateFor, format),
      );
      // Copied now: prices that turn up after the promise do not count.
      return Array.isArray(result) ? [...result] : result;
    });
    return h.equal(prices, expected, `The prices of ${name}`);
  }

  const measured = (fn) =>
    h.measure(async () => {
      const checkout = h.request('checkout', 5, () =>
        h.milestone('checkout answered'),
      );
      h.milestone('repricing started');
      const repricing = fn();
      h.milestone('reprice returned a promise');
      const prices = await repricing;
      h.milestone('repricing finished');
      await checkout;
      return prices;
    });
  const uneven = async (currency) => {
    await h.sleep(currency === 'EUR' ? 6 : 1);
    return rates[currency];
  };

  const large = catalogue(h.int(115, 125));
  const right =
    (await check(catalogue(6), uneven, 'a cold catalogue')) &&
    (await check([], cached, 'an empty catalogue'));
  if (!right) return;
  if (!(await check(large, cached, 'a large catalogue', measured)))
    return;

  const failure = new Error('no such currency');
  const outcome = await h.call('reprice()', () =>
    reprice(catalogue(1), () => Promise.reject(failure), format).catch(
      (error) => error,
    ),
  );
  h.expect(
    outcome === failure,
    'When rateFor rejects, reprice should reject with that error.',
  );
};
