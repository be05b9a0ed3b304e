const { work } = require('./tickwise.cjs');

module.exports = async (h) => {
  const { cheapestRoute } = await h.load('cheapestRoute');

  // Gives how the promise settled, and how many routes were priced.
  function search(prices, effect = () => {}) {
    const routes = prices.map((_, index) => `${h.word(4)}-${index}`);
    const seen = { routes, priced: 0 };
    const priceOf = (route) => {
      effect(++seen.priced);
      return prices[routes.indexOf(route)];
    };
    return h.call('cheapestRoute()', () => {
      const promise = cheapestRoute([...routes], priceOf);
      h.expect(
        typeof promise?.then === 'function',
        'cheapestRoute() should return a promise.',
      );
      return Promise.resolve(promise).then(
        (best) => Object.assign(seen, { best }),
        (error) => Object.assign(seen, { error }),
      );
    });
  }

  function check(seen, prices, what) {
    if (seen.error) throw seen.error;
    const price = Math.min(...prices);
    const route = seen.routes[prices.indexOf(price)];
    const best = prices.length > 0 ? { route, price } : null;
    return (
      h.equal(seen.best, best, `The result for ${what}`) &&
      h.equal(
        seen.priced,
        prices.length,
        `The calls of priceOf for ${what}`,
      )
    );
  }

  const many = Array.from({ length: 120 }, () => h.int(50, 900));
  const long = await h.measure(async () => {
    const health = h.request('health check', 5, () =>
      h.milestone('health check answered'),
    );
    h.milestone('search started');
    const searching = search(many, () => work(1));
    h.milestone('cheapestRoute returned a promise');
    const result = await searching;
    h.milestone('route chosen');
    await health;
    return result;
  });
  if (!check(long, many, 'a long search')) return;

  const low = h.int(10, 40);
  const cases = [
    ['no routes', []],
    ['a tie', [low + 5, low, low + 1, low]],
    ['a free route at the end', [low, low + 2, 0]],
    ['a cheap route at the start', [low - 1, low]],
  ];
  const results = await Promise.all(
    cases.map(([, prices]) => search(prices)),
  );
  for (const [index, [what, prices]] of cases.entries()) {
    const name = `${what}, in searches that overlap`;
    if (!check(results[index], prices, name)) return;
  }

  for (const bad of [1, h.int(8, 20)]) {
    const failure = new Error('no tariff for this route');
    const seen = await search(many.slice(0, 30), (position) => {
      if (position === bad) throw failure;
    });
    // Long enough for a search that carries on to show itself.
    await h.sleep(5);
    const right =
      h.expect(
        seen.error === failure,
        'When priceOf throws, the promise should be rejected ' +
          'with that error.',
      ) &&
      h.expect(
        seen.priced === bad,
        'More routes were priced after priceOf had thrown. ' +
          'Rejecting a promise does not stop your code.',
      );
    if (!right) return;
  }
};
