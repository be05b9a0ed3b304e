const SUBSCRIBERS = 13000;

module.exports = async (h) => {
  const { uniqueSubscribers } = await h.load('uniqueSubscribers');
  const copy = (rows) => rows.map((row) => ({ ...row }));
  const ask = (rows) =>
    h.call('uniqueSubscribers()', () => uniqueSubscribers(rows));

  const base = h.int(100000, 800000);
  const names = Array.from({ length: 50 }, () => h.word());
  const expected = [];
  const long = [];
  for (let i = 0; i < SUBSCRIBERS; i++) {
    // 7919 shares no factor with the modulus, so no id comes up twice.
    const id = String(base + ((i * 7919) % 100003));
    const name = h.pick(names);
    expected.push({ id, name });
    long.push({ id, name });
    if (h.random() < 0.05) {
      long.push({ id: h.pick(expected).id, name: h.pick(names) });
    }
  }

  const kept = await h.measure(async () => {
    const health = h.request('health check', 2, async () => {
      await h.turn();
      h.milestone('health check answered');
    });
    const alarm = h
      .sleep(50)
      .then(() => h.milestone('monitor stops waiting'));
    h.milestone('list uploaded');
    const asking = ask(long);
    h.milestone('uniqueSubscribers returned');
    const result = await asking;
    await Promise.all([health, alarm]);
    return result;
  });

  // Short lists are checked first: their faults are easier to read.
  const [a, b, c] = [base - 2, base - 9, base - 5].map(String);
  const short = [a, b, a, c, b, a].map((id) => ({
    id,
    name: h.word(),
  }));
  const cases = [
    ['a short list', short, [short[0], short[1], short[3]]],
    ['an empty list', [], []],
    ['a later list with a familiar id', [short[2]], [short[2]]],
  ];
  for (const [what, rows, wanted] of cases) {
    const actual = await ask(copy(rows));
    const advice = "Keep each id's first row, in this list's order.";
    if (!h.equal(actual, wanted, `The result for ${what}`, advice))
      return;
  }

  h.equal(kept, expected, 'The result for a long list');
};
