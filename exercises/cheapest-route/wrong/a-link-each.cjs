function cheapestRoute(routes, priceOf) {
  let best = null;
  let chain = Promise.resolve();

  for (const route of routes) {
    chain = chain.then(() => {
      const price = priceOf(route);
      if (best === null || price < best.price) best = { route, price };
    });
  }

  return chain.then(() => best);
}

module.exports = { cheapestRoute };
