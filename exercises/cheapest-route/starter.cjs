function cheapestRoute(routes, priceOf) {
  // In a promise, so that the search runs in the background.
  return new Promise((resolve) => {
    let best = null;
    for (const route of routes) {
      const price = priceOf(route);
      if (best === null || price < best.price) best = { route, price };
    }
    resolve(best);
  });
}

module.exports = { cheapestRoute };
