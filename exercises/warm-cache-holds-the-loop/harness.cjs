const { work } = require('./tickwise.cjs');

module.exports = async (h) => {
  const { createCache } = await h.load('createCache');
  const customers = new Map(
    [0, 1, 2].map((n) => [h.word() + n, h.word()]),
  );
  const keys = [...customers.keys()];
  const fetched = [];
  let early = false;

  const cache = createCache((key, callback) => {
    fetched.push(key);
    h.turn().then(() => {
      if (customers.has(key)) callback(null, customers.get(key));
      else callback(new Error('no such customer'));
    });
  });

  const walk = (list, cost) =>
    h.call(
      'The export',
      () =>
        new Promise((resolve) => {
          const answers = [];
          (function next() {
            if (answers.length >= list.length) return resolve(answers);
            let returned = false;
            cache.get(list[answers.length], (error, value) => {
              early ||= !returned;
              answers.push(error ? error.message : value);
              work(cost);
              next();
            });
            returned = true;
          })();
        }),
    );

  const cold = [...keys, 'nobody', 'nobody'];
  const coldAnswers = await walk(cold, 0);
  const orders = Array.from({ length: h.int(115, 125) }, () =>
    h.pick(keys),
  );
  const warmAnswers = await h.measure(async () => {
    const status = h.request('status request', 5, () =>
      h.milestone('status request answered'),
    );
    h.milestone('export started');
    const walking = walk(orders, 1);
    h.milestone('first get() returned');
    const answers = await walking;
    h.milestone('export finished');
    await status;
    return answers;
  });

  h.equal(
    [...coldAnswers, ...warmAnswers],
    [...cold, ...orders].map(
      (key) => customers.get(key) ?? 'no such customer',
    ),
    'The list of answers',
  );
  h.equal(fetched.length, cold.length, 'The number of values fetched');
  h.expect(!early, 'A hit called back before get() had returned.');
};
