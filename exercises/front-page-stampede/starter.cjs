function createCache(load, ttl, now = Date.now) {
  const entries = new Map();

  return async function get(key) {
    const entry = entries.get(key);
    if (entry && now() < entry.expires) return entry.value;

    const value = await load(key);
    entries.set(key, { value, expires: now() + ttl });
    return value;
  };
}

module.exports = { createCache };
