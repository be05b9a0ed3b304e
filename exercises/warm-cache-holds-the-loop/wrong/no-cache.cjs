function createCache(fetch) {
  return { get: (key, callback) => fetch(key, callback) };
}

module.exports = { createCache };
