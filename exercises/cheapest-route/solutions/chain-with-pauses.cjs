const turn = () => new Promise((resolve) => setImmediate(resolve));

function cheapestRoute(routes, priceOf) {
  let best = null;
  let chain = Promise.resolve();

  for (const route of routes) {
    chain = chain.then(turn).then(() => {
      const price = priceOf(route);
      if (best === null || price < best.price) best = { route, price };
    });
  }

  return chain.then(() => best);
}

module.exports = { cheapestRoute };
