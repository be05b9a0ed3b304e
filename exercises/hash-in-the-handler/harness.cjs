const { scryptSync } = require('node:crypto');

module.exports = async (h) => {
  const { verify } = await h.load('verify');
  const password = h.word(12);
  const salt = h.word(16);
  const settings = { N: 2 ** 16, maxmem: 2 ** 27 };
  const key = scryptSync(password, salt, 32, settings);
  const other = Buffer.from(h.word(32));
  const [first, ...rest] = [
    ['the right password', password, key, true],
    ['the right password', password, key, true],
    ['a wrong password', h.word(12), key, false],
    ['another account’s password', password, other, false],
  ]
    .map((attempt) => ({ attempt, place: h.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ attempt }) => attempt);

  async function check([what, offered, stored, expected]) {
    const accepted = await h.call('verify()', () =>
      verify(offered, { salt, key: Buffer.from(stored) }),
    );
    h.milestone('password checked');
    return h.equal(accepted, expected, `The answer for ${what}`);
  }

  await h.measure(async () => {
    const page = h.request('page request', 5, () =>
      h.milestone('page sent'),
    );
    h.milestone('sign-in received');
    const checking = check(first);
    h.milestone('verify returned a promise');
    let right = await checking;
    await page;
    for (const attempt of rest) right &&= await check(attempt);
  });
};
