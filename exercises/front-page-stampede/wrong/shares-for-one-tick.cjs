function createCache(load, ttl, now = Date.now) {
  const entries = new Map();
  const loads = new Map();

  return async function get(key) {
    const entry = entries.get(key);
    if (entry && now() < entry.expires) return entry.value;

    if (!loads.has(key)) {
      loads.set(key, load(key));
      process.nextTick(() => loads.delete(key));
    }
    const value = await loads.get(key);
    entries.set(key, { value, expires: now() + ttl });
    return value;
  };
}

module.exports = { createCache };
