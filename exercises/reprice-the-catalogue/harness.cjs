module.exports = async (h) => {
  const { reprice } = await h.load('reprice');
  const inFlight = h.gauge();
  const catalogue = (length) =>
    Array.from({ length }, (_, index) => `${h.word()}-${index}`);
  const priceOf = (sku) => `price of ${sku}`;

  function run(skus, wait) {
    const asked = [];
    async function getQuote(sku) {
      asked.push(sku);
      await inFlight.track(wait(skus.indexOf(sku), asked.length));
      return priceOf(sku);
    }
    const result = h.call('reprice()', () =>
      reprice([...skus], getQuote),
    );
    return { asked, result };
  }

  // The first quote takes until all the others are asked for, or 400 ms.
  const skus = catalogue(h.int(40, 48));
  const allAsked = Promise.withResolvers();
  let stalled = false;
  const right = await h.measure(async () => {
    h.milestone('repricing started');
    const { asked, result } = run(skus, async (index, count) => {
      if (count === skus.length) {
        h.milestone('last quote requested');
        allAsked.resolve(false);
      }
      if (count === 1) {
        const late = h.sleep(400).then(() => true);
        stalled = await Promise.race([allAsked.promise, late]);
      }
      await h.sleep(1 + (index % 3));
      h.milestone('a quote received');
    });
    const prices = await result;
    h.milestone('repricing finished');
    return (
      h.equal(prices, skus.map(priceOf), 'The list of prices') &&
      h.equal(asked.sort(), skus.toSorted(), 'What was asked for') &&
      h.expect(
        !stalled,
        'One slow quote held up the rest. Start another as soon as any one finishes.',
      )
    );
  });
  if (!right) return;

  for (const few of [[], catalogue(3)]) {
    const prices = await run(few, () => h.sleep(1)).result;
    const name = `The list of prices for ${few.length} products`;
    if (!h.equal(prices, few.map(priceOf), name)) return;
  }

  // The supplier stops answering for a while.
  let pause;
  let waiting = 0;
  await run(catalogue(12), (index, count) => {
    waiting = count;
    return (pause ??= h.stall(() => waiting));
  }).result;

  const failure = new Error('no such product');
  let failed = false;
  let askedLate = 0;
  const { result } = run(catalogue(30), async (index, count) => {
    if (failed) askedLate++;
    await h.sleep(count === 2 ? 1 : 10);
    if (count !== 2) return;
    failed = true;
    throw failure;
  });
  const error = await result.catch((thrown) => thrown);
  await h.sleep(30);
  h.expect(
    error === failure,
    'When a quote fails, reprice() should reject with that error.',
  );
  h.expect(
    askedLate === 0,
    `${askedLate} more quotes were requested after one had failed.`,
  );
};
