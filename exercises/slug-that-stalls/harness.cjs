// Each extra letter doubles the starter's time.
const LETTERS = 24;

module.exports = async (h) => {
  const { isSlug } = await h.load('isSlug');
  const ask = (name) => h.call('isSlug()', () => isSlug(name));
  const check = (name, actual, expected, advice) =>
    h.equal(
      actual,
      expected,
      `isSlug(${JSON.stringify(name)})`,
      advice,
    );

  // An ordinary name first, as in a service that has been running.
  const ordinary = `${h.word(5)}-${h.int(1, 99)}`;
  if (!check(ordinary, await ask(ordinary), true)) return;

  const hostile = [
    `${h.word(LETTERS - 1)}!`,
    `${h.word(LETTERS)}-`,
    `${h.word(LETTERS - 1)}--a`,
  ];
  const verdicts = await h.measure(async () => {
    const health = h.request('health check', 2, async () => {
      await h.turn();
      h.milestone('health check answered');
    });
    const deadline = h
      .sleep(50)
      .then(() => h.milestone('load balancer stops waiting'));
    h.milestone('names submitted');
    const asking = Promise.all(hostile.map(ask));
    h.milestone('every isSlug returned');
    const results = await asking;
    await Promise.all([health, deadline]);
    return results;
  });
  if (!hostile.every((name, i) => check(name, verdicts[i], false))) {
    return;
  }

  const [a, b] = [h.word(3), h.word(4)];
  const valid = [h.word(1), '7', `${a}-${b}`, `${a}2-0-${b}`];
  const invalid = ['', '-', `-${a}`, `${a}-`, `${a}--${b}`, `${a}\n`];
  invalid.push(`${a}_${b}`, `${a} ${b}`, `${a}Z`, `${a}é`);
  for (const name of [...valid, ...invalid]) {
    if (!check(name, await ask(name), valid.includes(name))) return;
  }

  const words = Array.from({ length: 40 }, () => h.word(6));
  const long = hostile.map(({ length }) => h.word(length));
  for (const name of [...long, h.word(30), words.join('-')]) {
    const advice = 'A slug may be of any length.';
    if (!check(name, await ask(name), true, advice)) return;
  }
};
