const BATCH = 4000;

module.exports = async (h) => {
  const { createStats } = await h.load('createStats');
  const summarize = (stats) =>
    h.call('summary()', () => stats.summary());

  function check(summary, durations, name) {
    const count = durations.length;
    const counts = new Uint32Array(2001);
    for (let index = 0; index < count; index++)
      counts[durations[index]]++;
    function near(key, share) {
      const rank = Math.ceil(count * share);
      let expected = 0;
      for (let seen = 0; seen < rank; seen += counts[expected])
        expected++;
      return h.expect(
        Math.abs(summary[key] - expected) <= expected / 100,
        `The ${key} of ${name} should be about ${expected}, but is ${summary[key]}.`,
      );
    }
    return (
      h.equal(summary?.count, count, `The count of ${name}`) &&
      near('p50', 0.5) &&
      near('p99', 0.99)
    );
  }

  // Mostly quick with a long tail, and a slow spell at the end.
  const usual = Array.from({ length: 4999 }, () =>
    Math.ceil(h.random() ** 4 * 1500 + h.int(5, 60)),
  );
  const day = new Uint16Array(BATCH * 120);
  for (let index = 0; index < day.length; index++) {
    day[index] = usual[index % usual.length];
  }
  day.fill(h.int(1700, 2000), -1500);

  const stats = createStats();
  const summary = await h.measure(async () => {
    for (let from = 0; from < day.length; from += BATCH) {
      await h.call('record()', () => {
        for (let index = from; index < from + BATCH; index++) {
          stats.record(day[index]);
        }
      });
      await h.turn();
    }
    const checkout = h.request('checkout', 1, async () => {
      await h.sleep(1);
      h.milestone('checkout answered');
    });
    const deadline = h.sleep(30).then(() => h.milestone('30 ms gone'));
    h.milestone('scrape started');
    const summarizing = summarize(stats);
    h.milestone('summary returned a promise');
    const result = await summarizing;
    await Promise.all([checkout, deadline]);
    return result;
  });
  if (!check(summary, day, 'a day’s requests')) return;

  const fresh = createStats();
  if (!check(await summarize(fresh), [], 'no requests')) return;
  const few = [];
  for (const added of [[2000], [1, h.int(2, 99), 1, h.int(100, 999)]]) {
    for (const ms of added) fresh.record(ms);
    few.push(...added);
    const name = `the durations ${few.join(', ')}`;
    if (!check(await summarize(fresh), few, name)) return;
  }
};
