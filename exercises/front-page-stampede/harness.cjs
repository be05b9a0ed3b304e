module.exports = async (h) => {
  const { createCache } = await h.load('createCache');
  const ttl = h.int(30, 90) * 1000;
  const site = { time: 0, edition: h.word(), down: false, loads: [] };
  const open = new Set();
  let overlapped = false;
  let arriving;

  async function load(key) {
    const { edition, down } = site;
    if (site.loads.includes(key))
      h.milestone('front page loaded again');
    site.loads.push(key);
    overlapped ||= open.size > 0 && !open.has(key);
    open.add(key);
    await arriving;
    await h.sleep(2);
    open.delete(key);
    h.milestone('first load finished');
    if (down) throw new Error('database down');
    return `${key}, ${edition}`;
  }

  const get = createCache(load, ttl, () => site.time);
  const read = (key) =>
    h.call('get()', () => get(key)).catch((error) => error.message);

  // `during` runs once the first reader's load has begun.
  async function burst(key, readers, during = () => {}) {
    const before = site.loads.length;
    arriving = h.sleep(10);
    const first = read(key);
    during();
    await arriving;
    const rest = Array.from({ length: readers - 1 }, () => read(key));
    const replies = await Promise.all([first, ...rest]);
    const loads = site.loads.length - before;
    h.record(loads);
    return { replies: [...new Set(replies)], loads };
  }
  const current = (key) => [`${key}, ${site.edition}`];
  const front = h.word();

  const cold = await h.measure(async () => {
    h.milestone('readers arrive');
    // A slow load, so that its start and its end are far apart.
    const result = await burst(front, 20, () => (site.time += ttl / 2));
    h.milestone('readers served');
    return result;
  });
  if (!h.equal(cold.replies, current(front), 'What readers got'))
    return;

  site.time += ttl - 1;
  const warm = await burst(front, 3);
  const kept =
    h.equal(warm.replies, current(front), 'What later readers got') &&
    h.expect(
      warm.loads === 0,
      'A value was loaded again less than ttl ms after it arrived.',
    );
  if (!kept) return;

  site.time += 2;
  site.edition += ' (updated)';
  const stale = await burst(front, 5);
  const name = 'What readers got once the value had expired';
  if (!h.equal(stale.replies, current(front), name)) return;
  h.milestone('front page loaded again');

  const keys = [`${front}/sport`, `${front}/weather`];
  const apart =
    h.equal(
      await Promise.all(keys.map(read)),
      keys.flatMap(current),
      'What readers of different keys got',
    ) &&
    h.expect(
      overlapped,
      'Loads of different keys should not take turns.',
    );
  if (!apart) return;

  const archive = `${front}/archive`;
  site.down = true;
  const outage = await burst(archive, 3);
  site.down = false;
  const recovery = await burst(archive, 3);
  h.equal(
    outage.replies,
    ['database down'],
    'The error from a failed load',
  );
  h.equal(
    recovery.replies,
    current(archive),
    'What readers got after a failed load',
  );
};
