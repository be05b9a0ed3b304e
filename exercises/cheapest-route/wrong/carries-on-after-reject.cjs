function cheapestRoute(routes, priceOf) {
  return new Promise((resolve, reject) => {
    let best = null;

    function consider(index) {
      if (index === routes.length) return resolve(best);
      const route = routes[index];
      try {
        const price = priceOf(route);
        if (!best || price < best.price) best = { route, price };
      } catch (error) {
        reject(error);
      }
      setImmediate(() => consider(index + 1));
    }

    consider(0);
  });
}

module.exports = { cheapestRoute };
