const { work } = require('./tickwise.cjs');

module.exports = async (h) => {
  const { createReporter } = await h.load('createReporter');
  const translate = (stack) => stack.replaceAll('bundle.js', 'db.ts');
  const report = createReporter((stack) => {
    work(3);
    return translate(stack);
  });
  const failureIn = (caller) => {
    const error = new Error('connection lost');
    error.stack = `Error: connection lost\n    at ${caller} (bundle.js)`;
    return error;
  };
  const reportAll = (errors) =>
    h.call('report()', () =>
      Promise.all(errors.map((e) => Promise.reject(e).catch(report))),
    );

  const callers = [h.word(6), h.word(7)];
  const crowd = Array.from({ length: h.int(40, 44) }, (_, index) =>
    failureIn(callers[index % 2]),
  );
  const later = [failureIn(h.word(8)), failureIn(callers[0])];
  const expected = [...crowd, ...later].map(({ message, stack }) => ({
    message,
    stack: translate(stack),
  }));

  const reports = await h.measure(async () => {
    const health = h.request('health check', 5, () =>
      h.milestone('health check answered'),
    );
    h.milestone('connection lost');
    const result = await reportAll(crowd);
    h.milestone('failures reported');
    await health;
    return result;
  });
  reports.push(...(await reportAll(later)));
  h.equal(reports, expected, 'The list of reports');
};
