function cheapestRoute(routes, priceOf) {
  const quotes = routes.map(
    (route) =>
      new Promise((resolve) => {
        resolve({ route, price: priceOf(route) });
      }),
  );

  return Promise.all(quotes).then((all) => {
    let best = null;
    for (const quote of all) {
      if (best === null || quote.price < best.price) best = quote;
    }
    return best;
  });
}

module.exports = { cheapestRoute };
