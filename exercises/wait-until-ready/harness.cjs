const { EventEmitter } = require('node:events');
const { work } = require('./tickwise.cjs');

const BUDGET = 100;

class Connection extends EventEmitter {
  #ready = false;
  checks = 0;

  async isReady() {
    // Once a spin is beyond doubt, hurry it towards its deadline.
    if (++this.checks > BUDGET * 10) work(1);
    return this.#ready;
  }

  open() {
    this.#ready = true;
    this.emit('ready');
  }
}

module.exports = async (h) => {
  const { untilReady } = await h.load('untilReady');

  // A real service has a server to keep it alive while it waits.
  setTimeout(() => {}, 3000);

  async function wait(connection, timeoutMs) {
    const resolved = await h.call('untilReady()', () =>
      untilReady(connection, timeoutMs).then(
        () => true,
        () => false,
      ),
    );
    h.record(connection.checks);
    return resolved;
  }

  const opened = [];
  async function opensAfter(ms) {
    const connection = new Connection();
    opened.push(connection);
    let readyAt;
    setTimeout(() => {
      readyAt = h.now();
      connection.open();
    }, ms);
    const resolved = await wait(connection, 200);
    const prompt = resolved && h.now() - readyAt <= 50;
    h.milestone('wait ended');
    // A wait that spins would only spin again in the cases below.
    if (connection.checks > BUDGET) return false;
    return h.expect(
      prompt,
      'The wait should resolve once the connection is ready, ' +
        'and within 50 ms of that.',
    );
  }

  const first = await h.measure(async () => {
    const health = h.request('health check', 5, () =>
      h.milestone('health check answered'),
    );
    h.milestone('wait began');
    const waiting = opensAfter(h.int(35, 45));
    h.milestone('untilReady returned a promise');
    const result = await waiting;
    await health;
    return result;
  });
  // No single sleep suits both of these.
  if (!first || !(await opensAfter(5)) || !(await opensAfter(70)))
    return;

  const open = new Connection();
  open.open();
  const calledAt = h.now();
  h.expect(
    (await wait(open, 120)) && h.now() - calledAt <= 50,
    'For a connection that is already ready, the wait should resolve ' +
      'within 50 ms.',
  );

  const dead = new Connection();
  const start = performance.now();
  const limit = h.now() + 40 + 100;
  h.expect(
    !(await wait(dead, 40)) &&
      performance.now() - start > 37 &&
      h.now() < limit,
    'For a connection that never opens, the wait should reject, soon ' +
      'after timeoutMs have passed.',
  );

  const checks = dead.checks;
  await h.sleep(50);
  h.expect(dead.checks === checks, 'Checks went on after the timeout.');
  h.expect(
    [...opened, open, dead].every((one) => !one.listenerCount('ready')),
    "A 'ready' listener was left on the connection after the wait.",
  );
};
