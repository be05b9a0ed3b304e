function cheapestRoute(routes, priceOf) {
  return new Promise((resolve, reject) => {
    let best = null;

    function consider(index) {
      if (index === routes.length) return resolve(best);
      const route = routes[index];
      let price;
      try {
        price = priceOf(route);
      } catch (error) {
        return reject(error);
      }
      if (best === null || price < best.price) best = { route, price };
      setImmediate(() => consider(index + 1));
    }

    consider(0);
  });
}

module.exports = { cheapestRoute };
