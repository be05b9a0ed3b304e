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

  const slow = new Connection();
  let readyAt, endedAt;
  const resolved = await h.measure(async () => {
    const health = h.request('health check', 5, () =>
      h.milestone('health check answered'),
    );
    setTimeout(
      () => {
        readyAt = h.now();
        slow.open();
      },
      h.int(35, 45),
    );
    h.milestone('wait began');
    const result = await wait(slow, 200);
    endedAt = h.now();
    h.milestone('wait ended');
    await health;
    return result;
  });
  // A wait that spins would only spin again in the cases below.
  if (slow.checks > BUDGET) return;
  const prompt = resolved && endedAt - readyAt <= 50;
  const late =
    'The wait should resolve once the connection is ready, ' +
    'and within 50 ms of that.';
  if (!h.expect(prompt, late)) return;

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
  h.expect(
    !(await wait(dead, 40)) && performance.now() - start > 37,
    'For a connection that never opens, the wait should reject, once ' +
      'timeoutMs have passed.',
  );

  const checks = dead.checks;
  await h.sleep(50);
  h.expect(dead.checks === checks, 'Checks went on after the timeout.');
  h.expect(
    [slow, open, dead].every((one) => !one.listenerCount('ready')),
    "A 'ready' listener was left on the connection after the wait.",
  );
};
