const { pbkdf2 } = require('node:crypto');
const { lookup } = require('node:dns/promises');

module.exports = async (h) => {
  const { hashAll } = await h.load('hashAll');
  const list = (length) => Array.from({ length }, () => h.word(8));
  const digests = {};
  const digest = (password) => (digests[password] ??= h.word(16));
  const inPool = h.gauge();

  // This starts the pool, as any earlier request would have.
  await lookup('localhost');

  // The pool does real work. Only its result is a stand-in.
  const hash = (password) =>
    inPool.track(
      new Promise((resolve) => {
        pbkdf2(password, 'salt', 90_000, 32, 'sha512', () => {
          resolve(digest(password));
        });
      }),
    );

  const passwords = list(h.int(8, 9));
  const hashes = await h.measure(async () => {
    let hashed = 0;
    const counted = async (password) => {
      const result = await hash(password);
      if (++hashed === 4) h.milestone('four accounts hashed');
      return result;
    };
    h.milestone('import started');
    const imported = h.call('hashAll()', () =>
      hashAll([...passwords], counted),
    );
    h.milestone('hashAll returned a promise');
    const resolved = h.request('lookup', 2, async () => {
      await lookup('localhost');
      h.milestone('payment host resolved');
    });
    await resolved;
    return imported;
  });
  h.equal(hashes, passwords.map(digest), 'The list of hashes');

  const uneven = list(5);
  const slowFirst = async (password) => {
    await h.sleep(password === uneven[0] ? 30 : 1);
    return digest(password);
  };
  const run = (...args) => h.call('hashAll()', () => hashAll(...args));
  h.equal(
    await run([...uneven], slowFirst),
    uneven.map(digest),
    'The list of hashes, when the first is slowest,',
  );
  // A hash can take any length of time.
  let pause;
  let begun = 0;
  await run(list(5), (password) => {
    begun++;
    pause ??= h.stall(() => begun);
    return inPool.track(pause.then(() => digest(password)));
  });
  h.equal(await run([], hash), [], 'The result for no passwords');

  const failure = new Error('password too long');
  const outcome = await h.call('hashAll()', () =>
    hashAll(list(1), () => Promise.reject(failure)).catch((e) => e),
  );
  h.expect(outcome === failure, 'A failed hash should reject hashAll.');
};
