function primesBelow(limit) {
  const composite = new Uint8Array(limit);
  let count = 0;
  for (let n = 2; n < limit; n++) {
    if (composite[n]) continue;
    count++;
    for (let m = n * n; m < limit; m += n) composite[m] = 1;
  }
  return count;
}

module.exports = async (h) => {
  let answer;
  const count = (limit) =>
    h.call(`countPrimes(${limit})`, () => answer.countPrimes(limit));
  const check = (result, limit, advice) =>
    h.equal(
      result,
      primesBelow(limit),
      `countPrimes(${limit})`,
      advice,
    );

  const large = h.int(1_800_000, 1_900_000);
  const result = await h.measure(async () => {
    answer = await h.load('countPrimes');
    await h.sleep(1);
    const health = h.request('health check', 2, () =>
      h.milestone('health check answered'),
    );
    h.milestone('count requested');
    const counting = count(large);
    h.milestone('countPrimes returned');
    const primes = await counting;
    h.milestone('count ready');
    await health;
    return primes;
  });
  const unseen =
    'Each version of your code is asked for a new limit, so a stored answer will not do. If you count in chunks, check their edges.';
  if (!check(result, large, unseen)) return;

  const prime = h.pick([53, 71, 97, 101, 113]);
  for (const limit of [0, 2, 3, prime, prime * prime + 1]) {
    const edge =
      'Only primes below the limit count, and 2 is the first.';
    if (!check(await count(limit), limit, edge)) return;
  }

  const limits = [h.int(110_000, 130_000), h.int(60_000, 90_000)];
  const results = await Promise.all(limits.map(count));
  const overlap =
    'It was one of two calls at once: calls that yield can overlap, so each needs its own state.';
  limits.every((limit, i) => check(results[i], limit, overlap));
};
