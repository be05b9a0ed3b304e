function cheapestRoute(routes, priceOf) {
  return new Promise((resolve) => {
    let best = null;

    function consider(index) {
      if (index === routes.length) return resolve(best);
      const route = routes[index];
      const price = priceOf(route);
      if (best === null || price < best.price) best = { route, price };
      setImmediate(() => consider(index + 1));
    }

    consider(0);
  });
}

module.exports = { cheapestRoute };
