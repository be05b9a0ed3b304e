function createCache(load) {
  const entries = new Map();

  return async function get(key) {
    if (!entries.has(key)) {
      entries.set(key, load(key));
      entries.get(key).catch(() => entries.delete(key));
    }
    return entries.get(key);
  };
}

module.exports = { createCache };
