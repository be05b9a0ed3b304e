const {
  AsyncLocalStorage,
  AsyncResource,
} = require('node:async_hooks');
const { EventEmitter } = require('node:events');

module.exports = async (h) => {
  const { createClient } = await h.load('createClient');
  const requests = new AsyncLocalStorage();
  const misnamed = h.gauge();
  const lost = new Error('connection lost');
  const answered = h.int(3, 5);
  let connections = 0;
  let sent = 0;
  let overlapped = false;

  function connect() {
    connections++;
    const connection = new EventEmitter();
    // A socket's events carry the context in which it was opened.
    const emit = AsyncResource.bind(connection.emit.bind(connection));
    let busy = false;
    connection.send = async (sql) => {
      const fails = sent++ === answered;
      overlapped ||= busy;
      busy = true;
      await h.sleep(2);
      busy = false;
      if (fails) h.milestone('connection lost');
      if (fails) emit('lost', lost);
      else emit('reply', [`row for ${sql}`]);
    };
    return connection;
  }

  const client = await h.call('createClient()', () =>
    createClient(connect),
  );
  const outcomes = [];
  const expected = [];

  function serve(page, fails) {
    const request = { page };
    const sql = h.word();
    expected.push(fails ? `${sql} failed` : `row for ${sql}`);
    return new Promise((resolve) => {
      function callback(error, rows) {
        const named = requests.getStore();
        if (named !== request) misnamed.add(1);
        if (error)
          h.milestone(`alert names ${named?.page ?? 'nobody'}`);
        const failed = error === lost || error?.cause === lost;
        outcomes.push(failed ? `${sql} failed` : rows?.[0]);
        resolve();
      }
      requests.run(request, () => client.query(sql, callback));
    });
  }

  await h.measure(() =>
    h.call('a query’s callback', async () => {
      await serve('sign-in', false);
      h.milestone('sign-in answered');
      const crowd = Array.from({ length: 40 }, (_, n) =>
        serve(n < 20 ? 'search' : 'checkout', n + 1 >= answered),
      );
      await Promise.all(crowd);
      await Promise.all([serve('help', false), serve('basket', false)]);
    }),
  );
  await h.sleep(10);
  h.expect(
    connections <= 2,
    `${connections} connections were opened. Share one until it is lost.`,
  );
  h.expect(
    !overlapped,
    'A query was sent before the last was answered. Send one at a time.',
  );
  h.equal(outcomes, expected, 'What the callbacks were given');
};
