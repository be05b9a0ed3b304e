const { work } = require('./tickwise.cjs');

const TTL_MS = 50;
const COUNT = 1500;
// Timers count whole milliseconds, so they can be a little early.
const ROUNDING_MS = 2;

module.exports = async (h) => {
  const { createSessions } = await h.load('createSessions');
  const prefix = h.word();
  const touched = new Map();
  const renewAt = h.int(700, 800);
  let request, fault;
  let expired = 0;

  function touch(id) {
    touched.set(id, performance.now());
    sessions.touch(id);
  }

  function onExpire(id) {
    const age = performance.now() - touched.get(id);
    if (!touched.delete(id)) {
      fault ??= `Session ${id} expired twice, or never existed.`;
    } else if (age < TTL_MS - ROUNDING_MS) {
      fault ??=
        `Session ${id} expired ${Math.round(age)} ms after it was ` +
        `touched. Its lifetime is ${TTL_MS} ms.`;
    }
    // The cost is paid by the dozen, since work() is coarser than this.
    if (expired % 12 === 0) work(1);
    if (++expired === renewAt) {
      h.milestone('half of the sessions expired');
      [...touched.keys()].slice(100, 120).forEach(touch);
      request = h.request('page request', 5, () =>
        h.milestone('page request answered'),
      );
    }
    if (expired === COUNT - 100) h.milestone('most sessions expired');
  }

  async function allExpired() {
    const limit = h.now() + 2 * (TTL_MS + 1000);
    while (touched.size > 0 && !fault && h.now() < limit) {
      await h.sleep(10);
    }
  }

  const sessions = await h.call('createSessions()', () =>
    createSessions(TTL_MS, onExpire),
  );
  await h.measure(async () => {
    for (let n = 1; n <= COUNT; n++) {
      touch(`${prefix}-${n}`);
      // Restoring them is the harness's work, and must not be a block.
      if (n % 250 === 0) await h.turn();
    }
    h.milestone('sessions restored');
    await allExpired();
    await request;
  });
  if (!h.expect(!fault, fault ?? '')) return;
  const left = 'The number of sessions that never expired';
  if (!h.equal(touched.size, 0, left)) return;

  const arrived = h.now();
  touch(`${prefix}-latecomer`);
  await allExpired();
  h.expect(!fault, fault ?? '');
  h.expect(
    h.now() - arrived < TTL_MS + 1050,
    'A session that began after the rest had gone did not expire in time.',
  );
};
