function createCache(load, ttl, now = Date.now) {
  const entries = new Map();

  return async function get(key) {
    const cached = entries.get(key);
    if (cached && now() < cached.expires) return cached.promise;

    // An entry cannot expire while it is still loading.
    const entry = { promise: load(key), expires: Infinity };
    entries.set(key, entry);
    entry.promise.then(
      () => (entry.expires = now() + ttl),
      () => entries.delete(key),
    );
    return entry.promise;
  };
}

module.exports = { createCache };
