function createCache(load, ttl, now = Date.now) {
  const entries = new Map();
  let loading = null;

  async function refresh(key) {
    const value = await load(key);
    entries.set(key, { value, expires: now() + ttl });
    return value;
  }

  return async function get(key) {
    const entry = entries.get(key);
    if (entry && now() < entry.expires) return entry.value;

    loading ??= refresh(key).finally(() => (loading = null));
    return loading;
  };
}

module.exports = { createCache };
