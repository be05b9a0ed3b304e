const { scryptSync } = require('node:crypto');

module.exports = async (h) => {
  const { verify } = await h.load('verify');
  const password = h.word(12);
  const salt = h.word(16);
  const settings = { N: 2 ** 16, maxmem: 2 ** 27 };
  const key = scryptSync(password, salt, 32, settings);
  const attempt = (offered) =>
    h.call('verify()', () =>
      verify(offered, { salt, key: Buffer.from(key) }),
    );

  const accepted = await h.measure(async () => {
    const page = h.request('page request', 5, () =>
      h.milestone('page sent'),
    );
    h.milestone('sign-in received');
    const result = await attempt(password);
    h.milestone('password checked');
    await page;
    return result;
  });
  if (!h.equal(accepted, true, 'The answer for the right password'))
    return;
  const other = await attempt(`${password}!`);
  h.equal(other, false, 'The answer for a wrong password');
};
