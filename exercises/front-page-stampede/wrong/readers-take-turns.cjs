function createCache(load, ttl, now = Date.now) {
  const entries = new Map();
  const turns = new Map();

  return async function get(key) {
    const entry = entries.get(key);
    if (entry && now() < entry.expires) return entry.value;

    const previous = turns.get(key) ?? Promise.resolve();
    const mine = previous.then(() => load(key));
    turns.set(
      key,
      mine.catch(() => {}),
    );
    const value = await mine;
    entries.set(key, { value, expires: now() + ttl });
    return value;
  };
}

module.exports = { createCache };
