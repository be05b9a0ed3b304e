function createCache(load, ttl, now = Date.now) {
  const entries = new Map();
  const loading = new Map();

  async function refresh(key) {
    const value = await load(key);
    entries.set(key, { value, expires: now() + ttl });
    return value;
  }

  return async function get(key) {
    const entry = entries.get(key);
    if (entry && now() < entry.expires) return entry.value;

    if (!loading.has(key)) {
      const done = () => loading.delete(key);
      loading.set(key, refresh(key).finally(done));
    }
    return loading.get(key);
  };
}

module.exports = { createCache };
